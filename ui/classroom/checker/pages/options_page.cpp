#include "ui/classroom/checker/pages/options_page.h"

#include "ui/common/live_text.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLineEdit>

namespace ttt::checker {

namespace {

enum class Plays { AsItSeems, X, O, Both };

} // namespace

OptionsPage::OptionsPage(const QString& python, QWidget* parent)
    : QWidget(parent), m_plays(new QComboBox), m_first(new QComboBox), m_function(new QLineEdit),
      m_python(new QLineEdit(python))
{
    m_plays->setObjectName("plays");
    m_first->setObjectName("first");
    m_function->setObjectName("function");
    m_python->setObjectName("python");
    m_plays->addItems({{}, "X", "O", {}});
    m_plays->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_first->addItems({"X", "O"});

    auto* form = new QFormLayout(this);
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    for (QWidget* field : QWidgetList{m_plays, m_first, m_function, m_python})
        form->addRow(new QLabel, field);

    for (const QComboBox* choice : {m_plays, m_first})
        connect(choice, &QComboBox::currentIndexChanged, this, &OptionsPage::changed);
    for (QLineEdit* field : {m_function, m_python}) {
        connect(field, &QLineEdit::editingFinished, this, [this, field] {
            if (!field->isModified())
                return;
            field->setModified(false);
            if (field == m_python)
                emit pythonChanged(requestFor({}).program.python);
            emit changed();
        });
    }
    keepTranslated(this, [this, form] {
        const auto name = [form](QWidget* field, const QString& text) {
            qobject_cast<QLabel*>(form->labelForField(field))->setText(text);
            field->setAccessibleName(text);
        };
        name(m_plays, tr("It plays"));
        name(m_first, tr("Who starts"));
        name(m_function, tr("Its function"));
        name(m_python, tr("Python program"));
        m_plays->setItemText(static_cast<int>(Plays::AsItSeems), tr("Automatic"));
        m_plays->setItemText(static_cast<int>(Plays::Both), tr("Both sides"));
        m_function->setPlaceholderText(tr("Automatic"));
        m_python->setPlaceholderText(tr("Automatic"));
    });
}

CheckRequest OptionsPage::requestFor(LearnerProgram program) const
{
    // Windows puts quotes round a path that is copied.
    program.python = m_python->text().trimmed().remove('"');
    program.function = m_function->text().trimmed();
    CheckRequest request{program, {.first = bothMarks.at(m_first->currentIndex())}};
    if (const auto plays = static_cast<Plays>(m_plays->currentIndex()); plays != Plays::AsItSeems)
        request.sides = {plays != Plays::O, plays != Plays::X};
    return request;
}

void OptionsPage::resetForNewFile()
{
    const QSignalBlocker blocker(this);
    m_plays->setCurrentIndex(static_cast<int>(Plays::AsItSeems));
    m_function->clear();
}

} // namespace ttt::checker
