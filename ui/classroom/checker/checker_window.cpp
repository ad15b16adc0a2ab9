#include "ui/classroom/checker/checker_window.h"

#include "classroom/checker/class_check.h"
#include "classroom/checker/learner_player.h"
#include "ui/board/board_widget.h"
#include "ui/classroom/checker/card_view.h"
#include "ui/classroom/checker/class_window.h"
#include "ui/classroom/checker/consent.h"
#include "ui/classroom/checker/evidence_view.h"
#include "ui/classroom/checker/options_dialog.h"
#include "ui/classroom/checker/program_chooser.h"
#include "ui/common/live_text.h"

#include <QBoxLayout>
#include <QDragEnterEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QProgressBar>
#include <QPushButton>

namespace ttt {

using namespace checker;

CheckerWindow::CheckerWindow(QWidget* parent, const QString& python)
    : SideWindow(parent), m_request{{.python = python}}, m_headline(new PlainLabel),
      m_status(new PlainLabel), m_progress(new QProgressBar), m_card(new CardView),
      m_evidence(new EvidenceView), m_board(new BoardWidget)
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
    connect(m_options, &QPushButton::clicked, this, &CheckerWindow::chooseOptions);
    connect(m_run, &QPushButton::clicked, this,
            [this] { m_worker.isBusy() ? cancel() : startCheck(); });
    connect(m_explore, &QPushButton::clicked, this,
            [this] { emit exploreRequested(*exampleChoice()); });
    connect(m_play, &QPushButton::clicked, this, &CheckerWindow::requestPlay);
    connect(m_card, &CardView::currentItemChanged, this, &CheckerWindow::showRow);
    connect(&m_watcher, &SaveWatcher::saved, this, &CheckerWindow::startCheck);
    connect(this, &QDialog::finished, &m_worker, &Worker::cancel);
    setTexts();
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
    m_progress->setTextVisible(false);
    m_progress->setRange(0, 0);
    QSizePolicy keepsItsRoom = m_progress->sizePolicy();
    keepsItsRoom.setRetainSizeWhenHidden(true);
    m_progress->setSizePolicy(keepsItsRoom);
    m_card->setObjectName("card");
    m_evidence->setObjectName("evidence");
    m_evidence->setAcceptDrops(false);
    m_board->setAnimated(false);

    auto* page = new QVBoxLayout(this);
    auto* buttons = new QHBoxLayout;
    auto* columns = new QHBoxLayout;
    auto* underBoard = new QVBoxLayout;
    page->setContentsMargins(space::large, space::large, space::large, space::large);
    page->addLayout(buttons);
    m_choose = addButton(buttons, "choose");
    m_command = addButton(buttons, "command");
    m_folder = addButton(buttons, "folder");
    m_options = addButton(buttons, "options");
    buttons->addStretch();
    m_run = addButton(buttons, "run");
    page->addSpacing(space::small);
    for (QWidget* widget : QWidgetList{m_headline, m_status, m_progress})
        page->addWidget(widget);
    page->addLayout(columns, 1);
    columns->setSpacing(space::medium);
    columns->addWidget(m_card, 5);
    columns->addWidget(m_evidence, 8);
    columns->addLayout(underBoard, 5);
    underBoard->addWidget(m_board, 1);
    m_explore = addButton(underBoard, "explore");
    m_play = addButton(underBoard, "play");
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
    const QStringList files = check::submissionsIn(QDir(folder).absolutePath());
    if (files.isEmpty()) {
        warn(this,
             tr("There is no .py or .ipynb file in “%1”.").arg(QDir::toNativeSeparators(folder)));
        return;
    }
    askUnlessConfined(this, folder, files, [this, folder, files] {
        auto* table = new ClassWindow(this, folder, files,
                                      {{.python = m_request.program.python}, m_request.options});
        connect(table, &ClassWindow::fileChosen, this, [this](const QString& path) {
            checkFile(path);
            activateWindow();
        });
        table->show();
    });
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
    m_card->forgetChoice();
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
        m_status->setText(tr("An empty file will do: the card then says what to write first."));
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
    m_play->setEnabled(!report.isPlayed && (report.moves.x || report.moves.o));
    m_card->setReport(report);
    showRow();
}

void CheckerWindow::showRow()
{
    const check::Row* current = m_report.row(m_card->currentRow());
    const check::Row row = current ? *current : check::Row();
    std::vector<check::Paragraph> paragraphs = evidenceOf(row);
    if (const QString refusals = refusalsOf(m_report); !refusals.isEmpty())
        paragraphs.push_back({refusals});
    m_evidence->setParagraphs(
        row.status == check::Status::Waiting ? check::dutyOf(row.name) : row.detail, paragraphs);
    m_board->setPicture(pictureOf(row));
    m_explore->setEnabled(exampleChoice().has_value());
}

std::optional<Position> CheckerWindow::exampleChoice() const
{
    const check::Row* row = m_report.row(m_card->currentRow());
    return row && !row->faults.empty() ? row->faults.front().choice : std::nullopt;
}

/// From the position of a wrong move, if one is shown, and otherwise from the start.
void CheckerWindow::requestPlay()
{
    const auto choice = exampleChoice();
    const Mark usualSide = m_report.moves.o ? Mark::O : Mark::X;
    emit playRequested(playerFor(m_report.program), choice ? choice->sideToMove() : usualSide,
                       choice.value_or(Position({}, m_request.options.first)));
}

void CheckerWindow::setTexts()
{
    m_choose->setText(tr("Choose File…"));
    m_command->setText(tr("Command…"));
    m_folder->setText(tr("Folder…"));
    m_options->setText(tr("Options…"));
    m_explore->setText(tr("Open in Learn Minimax"));
    m_play->setText(tr("Play Against It"));
    m_card->setAccessibleName(tr("Report card"));
    m_evidence->setAccessibleName(tr("Evidence"));
    m_progress->setAccessibleName(tr("Checking…"));
    showReport(check::Report(m_report));
}

} // namespace ttt
