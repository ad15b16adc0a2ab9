#include "ui/classroom/checker/checker_window.h"

#include "classroom/checker/card_text.h"
#include "classroom/checker/learner_player.h"
#include "classroom/checker/marking/archive.h"
#include "ui/classroom/checker/class_window.h"
#include "ui/classroom/checker/consent.h"
#include "ui/classroom/checker/options_dialog.h"
#include "ui/classroom/checker/program_chooser.h"
#include "ui/classroom/checker/report_view.h"
#include "ui/common/dialogs.h"
#include "ui/common/live_text.h"

#include <QBoxLayout>
#include <QDir>
#include <QDragEnterEvent>
#include <QMimeData>
#include <QProgressBar>
#include <QPushButton>

namespace ttt {

using namespace checker;

CheckerWindow::CheckerWindow(QWidget* parent, const QString& python)
    : SideWindow(parent), m_request{{.python = python}}, m_headline(new PlainLabel),
      m_status(new PlainLabel), m_progress(new QProgressBar), m_view(new ReportView)
{
    setAcceptDrops(true);
    layOut();
    connect(m_run, &QPushButton::clicked, this,
            [this] { m_worker.isBusy() ? cancel() : startCheck(); });
    connect(m_explore, &QPushButton::clicked, this,
            [this] { emit exploreRequested(*m_view->exampleChoice()); });
    connect(m_play, &QPushButton::clicked, this, &CheckerWindow::requestPlay);
    connect(m_view, &ReportView::rowShown, this,
            [this] { m_explore->setEnabled(m_view->exampleChoice().has_value()); });
    connect(&m_watcher, &SaveWatcher::saved, this, &CheckerWindow::startCheck);
    connect(this, &QDialog::finished, &m_worker, &Worker::cancel);
    showReport(check::emptyCard());
    resizeInLines(this, 66, 38);
}

void CheckerWindow::layOut()
{
    m_headline->setObjectName("headline");
    setTextStyle(m_headline, TextStyle::Title);
    m_status->setObjectName("status");
    m_status->setMuted();
    m_status->setMinimumWidth(1); // a long path of the program's must not widen the window
    m_progress->setObjectName("progress");
    m_progress->setAccessibleName(tr("Checking…"));
    m_progress->setTextVisible(false);
    m_progress->setRange(0, 0);
    QSizePolicy keepsItsRoom = m_progress->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    m_progress->setSizePolicy(keepsItsRoom);
    auto* page = new QVBoxLayout(this);
    auto* buttons = new QHBoxLayout;
    page->setContentsMargins(space::large, space::large, space::large, space::large);
    page->addLayout(buttons);
    const auto offer = [&](const char* name, const QString& text, void (CheckerWindow::*action)()) {
        QPushButton* button = addButton(buttons, name, text);
        connect(button, &QPushButton::clicked, this, action);
        return button;
    };
    offer("newFile", tr("New File…"), &CheckerWindow::startNewFile);
    QPushButton* choose = offer("choose", tr("Choose File…"), &CheckerWindow::chooseFile);
    offer("command", tr("Command…"), &CheckerWindow::chooseCommand);
    offer("folder", tr("Mark a Class…"), &CheckerWindow::chooseClass);
    offer("options", tr("Options…"), &CheckerWindow::chooseOptions);
    buttons->addStretch();
    page->addSpacing(space::small);
    auto* heading = new QHBoxLayout;
    page->addLayout(heading);
    heading->addWidget(m_headline, 1);
    m_run = addButton(heading, "run");
    page->addWidget(m_status);
    page->addWidget(m_progress);
    page->addWidget(m_view, 1);
    m_explore = addButton(m_view->underBoard(), "explore", tr("Open in Learn Minimax"));
    m_play = addButton(m_view->underBoard(), "play", tr("Play Against It"));
    choose->setFocus();
}

QString CheckerWindow::pathIn(const QMimeData& dragged)
{
    const QList<QUrl> urls = dragged.urls();
    const QString path = urls.size() == 1 ? urls.first().toLocalFile() : QString();
    return LearnerProgram::isPythonFile(path) || QFileInfo(path).isDir() || check::isArchive(path)
               ? path
               : QString();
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
    if (LearnerProgram::isPythonFile(path))
        checkFile(path);
    else
        markClass(path);
}

void CheckerWindow::checkFile(const QString& path)
{
    const QString file = QFileInfo(path).absoluteFilePath();
    askUnlessConfined(this, {file}, [this, file] { checkAnew({.file = file}); });
}

void CheckerWindow::checkCommand(const QString& command)
{
    // There is no working folder here, so its folder is that of the last path in it.
    LearnerProgram program{.command = commandIn(command)};
    for (const QString& word : std::as_const(program.command)) {
        if (const QFileInfo path(word); path.isAbsolute() && path.exists())
            program.folder = path.isDir() ? path.filePath() : path.path();
    }
    if (!program.command.isEmpty())
        askUnlessConfined(this, program.command, [this, program] { checkAnew(program); });
}

void CheckerWindow::startNewFile()
{
    askForFileToSave(
        this, tr("Start a New Program"), "Python (*.py)", "tictactoe.py",
        [this](const QString& path) {
            // A file that is there already keeps what it has.
            if (QFile file(path); !file.open(QIODevice::Append))
                warn(this, tr("“%1” could not be saved.").arg(QDir::toNativeSeparators(path)),
                     file.errorString());
            else
                checkFile(path);
        });
}

void CheckerWindow::chooseFile()
{
    ProgramChooser::askForPythonFile(this, [this](const QString& path) { checkFile(path); });
}

void CheckerWindow::chooseCommand()
{
    askForText(this, tr("Check a Command"),
               tr("The command that starts your game in a terminal, with full paths:"),
               [this](const QString& command) { checkCommand(command); });
}

void CheckerWindow::chooseClass()
{
    const QString title = tr("Mark a Class");
    const auto chosen = [this](const QString& path) { markClass(path); };
    askToChoose(
        this, title, tr("Take the submissions as Moodle, Canvas or GitHub Classroom export them."),
        {tr("Folder…"), tr("Archive…")}, [=, this](int answer) {
            if (answer == 0)
                askForFolder(this, title, chosen);
            else
                askForFileToOpen(
                    this, title,
                    tr("Archives (*.zip *.7z *.rar *.tar *.tgz *.tar.gz *.tar.bz2 *.tar.xz)"),
                    chosen);
        });
}

void CheckerWindow::markClass(const QString& path)
{
    (new ClassWindow(this, path, {{.python = m_request.program.python}, m_request.options}))
        ->show();
}

void CheckerWindow::chooseOptions()
{
    auto* dialog = new OptionsDialog(this, m_request);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        const QString python = m_request.program.python;
        m_request = dialog->request();
        if (m_request.program.python != python)
            emit pythonChanged(m_request.program.python);
        startCheck();
    });
    dialog->open();
}

void CheckerWindow::checkAnew(LearnerProgram program)
{
    // Most options belong to one program.
    const LearnerProgram& last = m_request.program;
    program.python = last.python;
    if (hasProgram() && (last.file != program.file || last.command != program.command))
        m_request = {.options = m_request.options};
    program.function = m_request.program.function;
    m_request.program = program;
    m_watcher.watch(program.isPython() ? QStringList(program.file) : QStringList());
    startCheck();
}

void CheckerWindow::startCheck()
{
    if (!hasProgram())
        return;
    check::CheckRequest request = m_request;
    request.onlyPlay = !request.program.isPython() || !request.typed.isEmpty();
    if (request.onlyPlay)
        request.program.function.clear();
    m_worker.start(
        [this, request](const Worker::Job& job) {
            return checkProgram(request, job.stop, [this, &job](const check::Report& soFar) {
                job.post([this, soFar] { showReport(soFar); });
            });
        },
        [this](const check::Report& report) {
            showReport(report);
            announce(this, summaryOf(report));
        });
    // The rows stay in their places while they are checked again.
    check::Report waiting{request.program};
    for (const check::Row& row : m_report.program == request.program ? m_report.rows : waiting.rows)
        waiting.set({row.name});
    m_view->forgetChoice();
    showReport(waiting);
}

void CheckerWindow::cancel()
{
    m_worker.cancel();
    check::Report report = m_report;
    report.leaveRest(check::Status::NotTried, tr("The check was cancelled."));
    showReport(report);
}

void CheckerWindow::showReport(const check::Report& report)
{
    m_report = report;
    m_watcher.watchAlso(report.files.values());
    const bool isRunning = m_worker.isBusy();
    const QString title = tr("Check My Program");
    setWindowTitle(hasProgram() ? m_request.program.name() + " – " + title : title);
    if (!hasProgram()) {
        m_headline->setText(tr("Choose your tic-tac-toe program, or drop its .py file here."));
        m_status->setText(tr("Nothing written yet? New File makes an empty one. Open it in your "
                             "editor, and write the rows below one by one."));
    } else if (isRunning || report.rows.empty()) {
        m_headline->setText(report.rows.empty() ? m_request.program.name() : headlineOf(report));
        m_status->setText(report.progress.isEmpty() && isRunning ? tr("Checking…")
                                                                 : report.progress);
    } else {
        m_headline->setText(headlineOf(report));
        m_status->setText(report.program.isPython()
                              ? tr("It is checked again whenever you save it.")
                              : QString());
    }
    m_progress->setVisible(isRunning);
    m_run->setText(isRunning ? tr("Cancel") : tr("Check Again"));
    m_run->setEnabled(hasProgram());
    m_play->setVisible(!report.isPlayed && (report.moves.x || report.moves.o));
    m_view->setReport(report);
}

/// From the position of a wrong move, if one is shown, and otherwise from the start.
void CheckerWindow::requestPlay()
{
    const auto choice = m_view->exampleChoice();
    const Mark usualSide = m_report.moves.o ? Mark::O : Mark::X;
    emit playRequested(playerFor(m_report.program), choice ? choice->sideToMove() : usualSide,
                       choice.value_or(Position({}, m_request.options.first)));
}

} // namespace ttt
