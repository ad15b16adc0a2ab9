#include "ui/games/rules_form.h"

#include "ui/common/form_rows.h"

#include <QCheckBox>
#include <QSpinBox>

namespace ttt {

RulesForm::RulesForm()
    : m_width(new WithoutWheel<QSpinBox>), m_height(new WithoutWheel<QSpinBox>),
      m_lineLength(new WithoutWheel<QSpinBox>), m_misere(new QCheckBox(tr("A line loses"))),
      m_exact(new QCheckBox(tr("Exact length")))
{
    m_width->setRange(Rules::minSide, Rules::maxSide);
    m_height->setRange(Rules::minSide, Rules::maxSide);
    m_lineLength->setMinimum(Rules::minLineLength);
    m_misere->setObjectName("lineLoses");
    m_exact->setObjectName("exactLength");

    QFormLayout* form = newForm(this);
    form->setContentsMargins({});
    form->setVerticalSpacing(space::tight);
    addField(form, tr("&Width"), m_width, "width");
    addField(form, tr("&Height"), m_height, "height");
    addField(form, tr("&Line length"), m_lineLength, "lineLength");
    form->addRow(m_misere);
    form->addRow(m_exact);

    for (QSpinBox* field : {m_width, m_height, m_lineLength}) {
        field->setKeyboardTracking(false); // typing "15" must not pass through a shorter side
        connect(field, &QSpinBox::valueChanged, this, &RulesForm::limitLineLength);
    }
    limitLineLength();
}

Rules RulesForm::rules() const
{
    return {.width = m_width->value(),
            .height = m_height->value(),
            .lineLength = m_lineLength->value(),
            .misere = m_misere->isChecked(),
            .exact = m_exact->isChecked()};
}

void RulesForm::setRules(const Rules& rules)
{
    m_width->setValue(rules.width);
    m_height->setValue(rules.height);
    m_lineLength->setValue(rules.lineLength);
    m_misere->setChecked(rules.misere);
    m_exact->setChecked(rules.exact);
}

void RulesForm::limitLineLength()
{
    m_lineLength->setMaximum(
        std::min(Rules::maxLineLength, std::max(m_width->value(), m_height->value())));
}

} // namespace ttt
