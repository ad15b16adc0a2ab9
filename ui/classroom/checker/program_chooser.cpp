#include "ui/classroom/checker/program_chooser.h"

#include "classroom/checker/learner_player.h"
#include "games/ultimate/ultimate.h"
#include "players/gomocup.h"
#include "players/gomocup_engine.h"
#include "ui/classroom/checker/consent.h"
#include "ui/common/live_text.h"
#include "ui/common/side_window.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QLineEdit>
#include <QPushButton>

namespace ttt {

void ProgramChooser::choose(QWidget* parent, const Rules& rules, const QString& python,
                            const std::function<void(const Player&)>& chosen)
{
    auto* dialog = new ProgramChooser(parent, rules, python);
    connect(dialog, &QDialog::accepted, parent, [parent, dialog, chosen] {
        const auto agreed = [player = dialog->m_player, chosen] { chosen(player); };
        if (dialog->m_isPythonFile)
            askUnlessConfined(parent, dialog->m_command, agreed);
        else
            askBeforeRunning(parent, dialog->m_command, agreed);
    });
    dialog->open();
}

void ProgramChooser::askForPythonFile(QWidget* parent, const FileChosen& chosen)
{
    askForFileToOpen(parent, tr("Choose a Program"), tr("Python files (*.py *.pyw *.ipynb)"),
                     chosen);
}

ProgramChooser::ProgramChooser(QWidget* parent, const Rules& rules, const QString& python)
    : QDialog(parent)
{
    setAttribute(Qt::WA_DeleteOnClose);
    auto* column = new QVBoxLayout(this);
    auto* intro = new PlainLabel;
    auto* row = new QHBoxLayout;
    auto* field = new QLineEdit;
    auto* isEngine = new QCheckBox(tr("It is a &Gomocup engine"));
    auto* refusal = new PlainLabel;
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    field->setObjectName("program");
    refusal->setObjectName("refusal");
    column->addWidget(intro);
    column->addLayout(row);
    row->addWidget(field, 1);
    QPushButton* browse = addButton(row, "browse", tr("Choose File…"));
    column->addWidget(isEngine);
    isEngine->setObjectName("gomocup");
    isEngine->setVisible(gomocup::canPlay(rules));
    isEngine->setChecked(gomocup::canPlay(rules));
    column->addWidget(refusal, 1);
    column->addWidget(buttons);

    connect(browse, &QPushButton::clicked, this, [this, field, isEngine] {
        const auto fill = [field](const QString& path) {
            field->setText(QDir::toNativeSeparators(path));
        };
        if (isEngine->isChecked())
            askForFileToOpen(this, windowTitle(), {}, fill);
        else
            askForPythonFile(this, fill);
    });
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(buttons, &QDialogButtonBox::accepted, this, [=, this] {
        const QString text = field->text().trimmed();
        const LearnerProgram program = isEngine->isChecked()
                                           ? LearnerProgram{.command = commandIn(text)}
                                           : LearnerProgram::named(text, python);
        m_isPythonFile = program.isPython();
        m_command = program.isPython() ? QStringList(program.file) : program.command;
        m_player = isEngine->isChecked() ? playerFor(std::make_shared<GomocupProgram>(m_command))
                                         : playerFor(program);
        refusal->say(objection(program, rules));
        if (refusal->text().isEmpty())
            accept();
    });
    setWindowTitle(tr("Choose a Program"));
    if (gomocup::canPlay(rules)) {
        intro->setText(tr("Give a Gomocup engine, or a command that reads a position on a "
                          "line and prints a cell."));
    } else if (rules.kind == &ultimateKind) {
        intro->setText(tr("Give a command that reads the moves so far, such as e5 d4, on a "
                          "line and prints a cell such as b1."));
    } else {
        intro->setText(tr("Give a Python file, or a command that reads a position such as "
                          "x../.o./... on a line and prints a cell such as b1."));
    }
    field->setAccessibleName(tr("Python file or command"));
    resizeInLines(this, 30, 10);
}

QString ProgramChooser::objection(const LearnerProgram& program, const Rules& rules)
{
    if (const QString reason = program.whyItCannotPlay(rules); !reason.isEmpty())
        return reason;
    if (program.name().isEmpty())
        return tr("Type a command, or choose a file.");
    return check::whatIsMissing(program);
}

} // namespace ttt
