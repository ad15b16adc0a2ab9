#include "ui/settings/rules_form.h"

#include "text/game_text.h"
#include "ui/settings/form_rows.h"

#include <QCheckBox>
#include <QComboBox>
#include <QSpinBox>

namespace ttt {

RulesForm::RulesForm(Fields fields)
    : m_preset(new QComboBox), m_width(new QSpinBox), m_height(new QSpinBox),
      m_lineLength(new QSpinBox), m_misere(new QCheckBox(tr("&Misère: making a line loses"))),
      m_exact(new QCheckBox(tr("E&xact: a longer line does not count"))), m_goal(new PlainLabel)
{
    for (const Preset preset : allPresets)
        m_preset->addItem(GameText::rules(rulesOf(preset)));
    m_preset->addItem(tr("Custom"));
    m_width->setRange(Rules::minSide, Rules::maxSide);
    m_height->setRange(Rules::minSide, Rules::maxSide);
    m_lineLength->setMinimum(Rules::minLineLength);
    m_misere->setObjectName("misere");
    m_exact->setObjectName("exact");
    m_goal->setMuted();

    QFormLayout* form = newForm(this);
    addField(form, tr("&Game"), m_preset, "preset");
    addField(form, tr("&Width"), m_width, "width");
    addField(form, tr("&Height"), m_height, "height");
    addField(form, tr("&Line length"), m_lineLength, "lineLength");
    form->addRow(m_misere);
    form->addRow(m_exact);
    form->addRow(m_goal);
    if (fields == Fields::BoardOnly) {
        form->setContentsMargins(6, 0, 0, 0);
        form->setVerticalSpacing(3);
        form->setRowVisible(m_preset, false);
        form->setRowVisible(m_goal, false);
        m_misere->setText(tr("A line loses"));
        m_misere->setObjectName("lineLoses");
        m_exact->setText(tr("Exact length"));
        m_exact->setObjectName("exactLength");
    }

    connect(m_preset, &QComboBox::activated, this, [this](int index) {
        if (index < std::ssize(allPresets))
            setRules(rulesOf(allPresets.at(index)));
        else if (m_fixed)
            setRules({});
    });
    for (QSpinBox* field : {m_width, m_height, m_lineLength}) {
        field->setKeyboardTracking(false); // typing "15" must not pass through a shorter side
        connect(field, &QSpinBox::valueChanged, this, &RulesForm::onFieldEdited);
    }
    for (QCheckBox* option : {m_misere, m_exact})
        connect(option, &QCheckBox::toggled, this, &RulesForm::onFieldEdited);
    onFieldEdited();
}

Rules RulesForm::rules() const
{
    return m_fixed.value_or(Rules{.width = m_width->value(),
                                  .height = m_height->value(),
                                  .lineLength = m_lineLength->value(),
                                  .misere = m_misere->isChecked(),
                                  .exact = m_exact->isChecked()});
}

void RulesForm::setRules(const Rules& rules)
{
    m_fixed = Position(rules).tools().setUp ? std::nullopt : std::optional(rules);
    for (QWidget* field : QWidgetList{m_width, m_height, m_lineLength, m_misere, m_exact})
        field->setEnabled(!m_fixed);
    m_width->setValue(rules.width);
    m_height->setValue(rules.height);
    m_lineLength->setValue(rules.lineLength);
    m_misere->setChecked(rules.misere);
    m_exact->setChecked(rules.exact);
    onFieldEdited();
}

void RulesForm::onFieldEdited()
{
    m_lineLength->setMaximum(
        std::min(Rules::maxLineLength, std::max(m_width->value(), m_height->value())));
    const auto preset = presetOf(rules());
    m_preset->setCurrentIndex(preset ? static_cast<int>(*preset) : m_preset->count() - 1);
    m_goal->setText(GameText::goal(rules()) + ' ' + tr("Changing the board starts a new game."));
    emit rulesChanged(rules());
}

} // namespace ttt
