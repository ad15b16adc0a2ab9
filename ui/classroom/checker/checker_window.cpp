#include "ui/classroom/checker/checker_window.h"

#include "classroom/checker/check_text.h"
#include "classroom/checker/class_check.h"
#include "classroom/checker/learner_player.h"
#include "ui/classroom/checker/class_window.h"
#include "ui/classroom/checker/consent.h"
#include "ui/classroom/checker/pages/console_page.h"
#include "ui/classroom/checker/pages/example_board.h"
#include "ui/classroom/checker/pages/findings_page.h"
#include "ui/classroom/checker/pages/options_page.h"
#include "ui/classroom/checker/program_chooser.h"
#include "ui/common/live_text.h"

#include <QBoxLayout>
#include <QDragEnterEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QProgressBar>
#include <QPushButton>
#include <QScrollArea>
#include <QTabWidget>

namespace ttt {

using namespace checker;

CheckerWindow::CheckerWindow(QWidget* parent, const QString& python)
    : SideWindow(parent), m_board(new ExampleBoard), m_findings(new FindingsPage),
      m_options(new OptionsPage(python)), m_console(new ConsolePage), m_tabs(new QTabWidget),
      m_verdict(new PlainLabel), m_status(new PlainLabel), m_progress(new QProgressBar)
{
    setAcceptDrops(true);
    layOut();
    connect(m_choose, &QPushButton::clicked, this, [this] {
        ProgramChooser::askForPythonFile(this, [this](const QString& path) { checkFile(path); });
    });
    connect(m_command, &QPushButton::clicked, this, [this] {
        askForText(this, tr("Check a Command"),
                   tr("The command that starts your game in a terminal, with full paths:"),
                   [this](const QString& command) { checkCommand(command); });
    });
    connect(m_folder, &QPushButton::clicked, this, &CheckerWindow::chooseFolder);
    connect(m_console, &ConsolePage::answered, this, [this](const QStringList& typed) {
        m_typed = typed;
        m_tabs->setCurrentWidget(m_findings);
        startCheck();
    });
    connect(m_run, &QPushButton::clicked, this,
            [this] { m_stage == Stage::Running ? cancel() : startCheck(); });
    connect(m_explore, &QPushButton::clicked, this,
            [this] { emit exploreRequested(m_board->position()); });
    connect(m_play, &QPushButton::clicked, this, &CheckerWindow::requestPlay);
    connect(m_findings, &FindingsPage::currentChanged, this, &CheckerWindow::showExample);
    connect(m_options, &OptionsPage::changed, this, &CheckerWindow::startCheck);
    connect(m_options, &OptionsPage::pythonChanged, this, &CheckerWindow::pythonChanged);
    connect(&m_watcher, &SaveWatcher::saved, this, &CheckerWindow::startCheck);
    // A field that loses the focus as the window closes must not start another check.
    connect(this, &QDialog::finished, this, [this] {
        m_program.reset();
        m_worker.cancel();
    });
    keepTranslated(this, [this] { setTexts(); });
    resizeInLines(this, 62, 40);
}

void CheckerWindow::layOut()
{
    m_verdict->setObjectName("verdict");
    setTextStyle(m_verdict, TextStyle::Title);
    m_verdict->setMinimumWidth(1); // a long word of the program's must not widen the window
    m_status->setObjectName("status");
    m_status->setMuted();
    m_progress->setObjectName("progress");
    m_progress->setTextVisible(false);
    for (QWidget* page : QWidgetList{m_findings, m_console, m_options})
        m_tabs->addTab(page, {});

    auto* left = new QWidget;
    auto* underBoard = new QVBoxLayout(left);
    underBoard->setContentsMargins({});
    underBoard->addWidget(m_board, 1);
    m_run = addButton(underBoard, "run");
    m_explore = addButton(underBoard, "explore");
    m_play = addButton(underBoard, "play");

    QBoxLayout* column = layOutBeside(left);
    auto* buttons = new QHBoxLayout;
    column->addLayout(buttons);
    m_choose = addButton(buttons, "choose");
    m_command = addButton(buttons, "command");
    m_folder = addButton(buttons, "folder");
    buttons->addStretch();
    for (QWidget* widget : QWidgetList{m_verdict, m_progress, m_status})
        column->addWidget(widget);
    column->addWidget(m_tabs, 1);
    qobject_cast<QBoxLayout*>(layout())->setStretch(0, 2);
    qobject_cast<QBoxLayout*>(layout())->setStretch(1, 3);
    m_choose->setFocus();
}

QString CheckerWindow::pathIn(const QMimeData& dragged)
{
    const QList<QUrl> urls = dragged.urls();
    const QString path = urls.size() == 1 ? urls.first().toLocalFile() : QString();
    return LearnerProgram::isPythonFile(path) || QFileInfo(path).isDir() ? path : QString();
}

void CheckerWindow::dragEnterEvent(QDragEnterEvent* event)
{
    event->setDropAction(Qt::CopyAction); // a move would delete the file
    event->setAccepted(!pathIn(*event->mimeData()).isEmpty());
}

void CheckerWindow::dropEvent(QDropEvent* event)
{
    event->setDropAction(Qt::CopyAction);
    event->accept();
    const QString path = pathIn(*event->mimeData());
    if (QFileInfo(path).isDir())
        checkFolder(path);
    else
        checkFile(path);
}

void CheckerWindow::checkFile(const QString& path)
{
    const QString file = QFileInfo(path).absoluteFilePath();
    askBeforeRunning(this, {file}, [this, file] { checkAnew({.file = file}); });
}

void CheckerWindow::checkCommand(const QString& command)
{
    const QStringList words = commandIn(command);
    if (!words.isEmpty())
        askBeforeRunning(this, words, [this, words] { checkAnew({.command = words}); });
}

void CheckerWindow::chooseFolder()
{
    auto* dialog = new QFileDialog(this, tr("Choose a Folder of Submissions"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::Directory);
    connect(dialog, &QFileDialog::fileSelected, this, &CheckerWindow::checkFolder);
    dialog->open();
}

void CheckerWindow::checkFolder(const QString& folder)
{
    const QStringList files = submissionsIn(QDir(folder).absolutePath());
    if (files.isEmpty()) {
        warn(this,
             tr("There is no .py or .ipynb file in “%1”.").arg(QDir::toNativeSeparators(folder)));
        return;
    }
    askBeforeRunningAll(this, folder, files, [this, folder, files] {
        auto* table = new ClassWindow(this, folder, files, m_options->requestFor({}));
        connect(table, &ClassWindow::fileChosen, this, [this](const QString& path) {
            checkFile(path);
            activateWindow();
        });
        table->show();
    });
}

void CheckerWindow::checkAnew(const LearnerProgram& program)
{
    if (m_program && m_program != program) {
        m_options->resetForNewFile();
        m_typed.clear();
    }
    m_program = program;
    m_watcher.watch(program.isPython() ? QStringList(program.file) : QStringList());
    m_tabs->setCurrentWidget(m_findings);
    startCheck();
}

void CheckerWindow::startCheck()
{
    if (!m_program)
        return;
    CheckRequest request = m_options->requestFor(*m_program);
    request.typed = m_typed;
    request.onlyPlay = !m_program->isPython() || !m_typed.isEmpty();
    m_worker.start(
        [this, request](const Worker::Job& job) {
            return checkProgram(request, job.stop, [this, &job](const ProgramCheck& soFar) {
                job.post([this, soFar] { showCheck(soFar, Stage::Running); });
            });
        },
        [this](const ProgramCheck& check) { showCheck(check, Stage::Finished); });
    showCheck({.request = request}, Stage::Running);
}

void CheckerWindow::cancel()
{
    m_worker.cancel();
    showCheck(ProgramCheck(m_check), Stage::Cancelled);
}

void CheckerWindow::showCheck(const ProgramCheck& check, Stage stage)
{
    m_check = check;
    m_stage = stage;
    m_watcher.watchAlso(check.shape.files);
    if (check.problem && !check.problem->place.file.empty())
        m_watcher.watchAlso({QString::fromStdString(check.problem->place.file)});
    m_console->setCheck(check);
    m_findings->setCheck(check);
    showStage();
    if (stage != Stage::Running)
        announce(this, verdict());
    if (m_console->asksForHelp())
        m_tabs->setCurrentWidget(m_console);
    else if (check.problem && check.problem->kind == ProgramProblem::Kind::NoPython)
        m_tabs->setCurrentWidget(m_options);
}

QString CheckerWindow::verdict() const
{
    if (m_stage == Stage::NoFile)
        return tr("Choose your tic-tac-toe program, or drop its .py file here.");
    if (m_stage == Stage::Finished || !m_check.report.faults.empty())
        return CheckText::verdict(m_check);
    return m_stage == Stage::Running ? tr("Checking…") : tr("The check was cancelled.");
}

void CheckerWindow::showStage()
{
    const check::Report& report = m_check.report;
    const bool isRunning = m_stage == Stage::Running;
    const QString title = tr("Check My Program");
    setWindowTitle(!m_program ? title : m_check.request.program.name() + " – " + title);
    m_verdict->setText(verdict());
    if (m_stage == Stage::NoFile) {
        m_status->setText(tr("It needs no changes: it is called or played as it is, and checked "
                             "again whenever you save it."));
    } else if (isRunning) {
        m_status->setText(CheckText::progress(m_check));
    } else {
        m_status->setText(CheckText::coverage(m_check));
    }
    m_progress->setVisible(isRunning);
    m_progress->setRange(0, report.questions); // with none yet, it shows that it is busy
    m_progress->setValue(report.answered);
    m_run->setText(isRunning ? tr("Cancel") : tr("Check Again"));
    m_run->setEnabled(m_stage != Stage::NoFile);
    m_play->setEnabled(report.questions > 0 && m_check.method == Method::Calls);
}

void CheckerWindow::showExample()
{
    const FindingsPage::Entry entry = m_findings->current();
    if (const auto* finding = std::get_if<check::Finding>(&entry))
        m_board->showFinding(*finding);
    else if (const auto* game = std::get_if<Game>(&entry))
        m_board->showGame(*game);
    else
        m_board->showPosition(Position({}, m_check.request.options.first));
}

/// From the position of a wrong move, if one is shown, and otherwise from the start.
void CheckerWindow::requestPlay()
{
    const check::Report& report = m_check.report;
    const FindingsPage::Entry entry = m_findings->current();
    const auto* finding = std::get_if<check::Finding>(&entry);
    Position start({}, m_check.request.options.first);
    Mark side = report.moves.o ? Mark::O : Mark::X;
    if (finding && finding->question.function == check::Function::Move &&
        !finding->question.position.isTerminal()) {
        start = finding->question.position;
        side = start.sideToMove();
    } else if (report.lostGame) {
        side = report.lostGame->position().sideToMove();
    }
    emit playRequested(playerFor(m_check.request.program), side, start);
}

void CheckerWindow::setTexts()
{
    m_choose->setText(tr("Choose File…"));
    m_command->setText(tr("Command…"));
    m_folder->setText(tr("Folder…"));
    m_explore->setText(tr("Open in Learn Minimax"));
    m_play->setText(tr("Play Against It"));
    m_tabs->setTabText(0, tr("Findings"));
    m_tabs->setTabText(1, tr("Console"));
    m_tabs->setTabText(2, tr("Options"));
    m_tabs->setAccessibleName(tr("Details"));
    m_progress->setAccessibleName(tr("Checking…"));
    showStage();
}

} // namespace ttt
