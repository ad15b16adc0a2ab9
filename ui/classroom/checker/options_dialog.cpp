#include "ui/classroom/checker/options_dialog.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>

namespace ttt::checker {

OptionsDialog::OptionsDialog(QWidget* parent, const check::CheckRequest& request)
    : QDialog(parent), m_request(request), m_answers(new QPlainTextEdit(request.typed.join('\n'))),
      m_function(new QLineEdit(request.program.function)), m_plays(new QComboBox),
      m_first(new QComboBox), m_python(new QLineEdit(request.program.python))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Options"));
    m_answers->setPlaceholderText(tr("What you type before your first move, one answer a line"));
    m_answers->setTabChangesFocus(true);
    m_answers->setMaximumHeight(5 * fontMetrics().height());
    m_function->setPlaceholderText(tr("Automatic"));
    m_python->setPlaceholderText(tr("Automatic"));
    // An item's index has bit 0 set if the program plays X, and bit 1 if it plays O.
    m_plays->addItems({tr("Automatic"), "X", "O", tr("Both sides")});
    const PerMark<bool> sides = request.sides.value_or(PerMark<bool>());
    m_plays->setCurrentIndex((sides.x ? 1 : 0) + (sides.o ? 2 : 0));
    m_first->addItems({"X", "O"});
    m_first->setCurrentIndex(request.options.first == Mark::X ? 0 : 1);

    auto* form = new QFormLayout(this);
    form->setRowWrapPolicy(QFormLayout::WrapLongRows);
    const auto add = [form](const char* name, const QString& label, QWidget* field) {
        field->setObjectName(name);
        field->setAccessibleName(label);
        form->addRow(label, field);
    };
    add("answers", tr("First answers"), m_answers);
    add("function", tr("Its function"), m_function);
    add("plays", tr("It plays"), m_plays);
    add("first", tr("Who starts"), m_first);
    add("python", tr("Python program"), m_python);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    form->addRow(buttons);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    auto* starters = new QMenu(this);
    for (const QString& language : check::starterLanguages())
        starters->addAction(language, this, [language] {
            QApplication::clipboard()->setText(check::starterIn(language));
        });
    // QPushButton::setMenu() would run an event loop of its own.
    const QPushButton* copy = buttons->addButton(tr("Copy a Starter"), QDialogButtonBox::HelpRole);
    connect(copy, &QPushButton::clicked, this,
            [copy, starters] { starters->popup(copy->mapToGlobal(copy->rect().bottomLeft())); });
}

check::CheckRequest OptionsDialog::request() const
{
    check::CheckRequest request = m_request;
    request.typed = m_answers->toPlainText().split('\n');
    if (request.typed.last().isEmpty())
        request.typed.removeLast();
    request.program.function = m_function->text().trimmed();
    request.program.python = m_python->text().trimmed().remove('"'); // Windows quotes a copied path
    request.options.first = bothMarks.at(m_first->currentIndex());
    request.sides.reset();
    if (const int plays = m_plays->currentIndex(); plays > 0)
        request.sides = {(plays & 1) != 0, (plays & 2) != 0};
    return request;
}

} // namespace ttt::checker
