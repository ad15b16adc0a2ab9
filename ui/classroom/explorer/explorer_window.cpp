#include "ui/classroom/explorer/explorer_window.h"

#include "ui/classroom/explorer/pages/compare_page.h"
#include "ui/classroom/explorer/pages/course_page.h"
#include "ui/classroom/explorer/pages/explore_page.h"
#include "ui/classroom/explorer/pages/presentation.h"
#include "ui/classroom/explorer/pages/quiz_page.h"
#include "ui/classroom/explorer/paper/export_menu.h"
#include "ui/classroom/explorer/tree/tree_view.h"
#include "ui/classroom/explorer/widgets/actions.h"
#include "ui/classroom/explorer/widgets/controls.h"
#include "ui/classroom/explorer/widgets/problem_bar.h"
#include "ui/common/dialogs.h"
#include "ui/common/live_text.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QRandomGenerator>
#include <QScrollArea>
#include <QToolButton>

namespace ttt {

using explorer::Action;

ExplorerWindow::ExplorerWindow(QWidget* parent, bool courseWasVisited,
                               const QStringList& lessonsDone)
    : QWidget(parent, Qt::Window), m_problem(new explorer::ProblemBar),
      m_course(new explorer::CoursePage(lessonsDone)), m_tree(new explorer::ExplorePage),
      m_quiz(new explorer::QuizPage), m_comparison(new explorer::ComparePage)
{
    setObjectName("explorer");
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(14, 12, 14, 14);
    column->setSpacing(8);
    column->addLayout(newHeader());
    column->addWidget(m_problem);
    for (QWidget* page : QWidgetList{m_course, m_tree, m_quiz, m_comparison})
        column->addWidget(page, 1);
    auto* frame = new QVBoxLayout(this);
    frame->setContentsMargins({});
    frame->addWidget(explorer::newScroller(content));

    addPositionActions();
    explorer::newAction(this, Action::Help, [this] { explorer::showKeys(this); });
    explorer::newAction(this, Action::Close, [this] { close(); });
    connect(m_problem, &explorer::ProblemBar::changed, this, &ExplorerWindow::search);
    connect(m_problem, &explorer::ProblemBar::entered, this, &ExplorerWindow::focusPage);
    connect(m_course, &explorer::CoursePage::lessonDone, this, &ExplorerWindow::lessonDone);
    connect(m_course, &explorer::CoursePage::checkerWanted, this,
            &ExplorerWindow::checkerRequested);
    connect(m_quiz, &explorer::QuizPage::anotherWanted, this, &ExplorerWindow::findAnother);
    setWindowTitle(tr("Learn Minimax"));
    search();
    showPage(courseWasVisited && !m_course->isUnderWay() ? static_cast<QWidget*>(m_tree)
                                                         : m_course);
    setMinimumSize(640, 440);
    resizeInLines(this, 72, 48);
}

QBoxLayout* ExplorerWindow::newHeader()
{
    auto* row = new QHBoxLayout;
    const auto addPage = [&](Action which, QWidget* page) {
        QAction* action = explorer::newAction(this, which, [this, page] { showPage(page); });
        action->setCheckable(true);
        m_pages[page] = action;
        row->addWidget(explorer::newButton(action));
    };
    addPage(Action::ShowCourse, m_course);
    addPage(Action::ShowTree, m_tree);
    addPage(Action::ShowQuiz, m_quiz);
    addPage(Action::ShowComparison, m_comparison);
    row->addStretch();
    row->addWidget(
        explorer::newButton(explorer::newAction(this, Action::Present, [this] { present(); })));

    QAction* exporting = explorer::newAction(this, Action::Export, [] {});
    QToolButton* button = explorer::newButton(exporting);
    auto* menu = new explorer::ExportMenu([this] { return shownStepper().trace(); }, this);
    attachMenu(button, menu);
    connect(exporting, &QAction::triggered, menu,
            [button, menu] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    row->addWidget(button);
    return row;
}

void ExplorerWindow::addPositionActions()
{
    const auto leaveCourse = [this] {
        if (m_page == m_course)
            showPage(m_tree);
    };
    explorer::newAction(this, Action::TypePosition, [=, this] {
        leaveCourse();
        m_problem->focusField();
    });
    explorer::newAction(this, Action::Paste, [=, this] {
        leaveCourse();
        m_problem->enter(QGuiApplication::clipboard()->text());
    });
}

void ExplorerWindow::setAnimated(bool animated)
{
    m_animated = animated;
    for (explorer::TreeView* view : findChildren<explorer::TreeView*>())
        view->setAnimated(animated);
}

void ExplorerWindow::setGame(const Game& game)
{
    const auto offer = [this](const explorer::GameRoot& root) {
        m_problem->setGame(root, !m_tree->stepper().isMidway() && !m_quiz->isMidway());
        if (m_page == m_quiz && !m_quiz->isMidway())
            m_problem->replaceLargeGame();
    };
    m_reviewer.cancel();
    if (game.isOver() && game.moveCount() > 0)
        m_reviewer.start(
            [game](const Worker::Job& job) { return explorer::rootOf(game, job.stop); }, offer);
    else
        offer(explorer::rootOf(game));
}

void ExplorerWindow::setPosition(const Position& position)
{
    setGame(Game(position));
}

void ExplorerWindow::explore(const Position& position)
{
    m_problem->showOwn(position);
    showPage(m_tree);
}

void ExplorerWindow::showEvent(QShowEvent*)
{
    if (m_page == m_course)
        emit courseVisited();
    reportPosition();
}

bool ExplorerWindow::event(QEvent* event)
{
    // An open list closes on the ShortcutOverride that comes before Escape, and lets the key press
    // through. So the key is this window's only if the override got here too.
    const auto isEscape = [event](QEvent::Type type) {
        return event->type() == type &&
               static_cast<QKeyEvent*>(event)->matches(QKeySequence::Cancel);
    };
    if (isEscape(QEvent::ShortcutOverride))
        m_ownsEscape = true;
    else if (isEscape(QEvent::KeyPress) && std::exchange(m_ownsEscape, false))
        return close();
    return QWidget::event(event);
}

void ExplorerWindow::showPage(QWidget* page)
{
    m_page = page;
    setFocus(); // before the control that has it is hidden
    for (const auto& [each, action] : m_pages) {
        action->setChecked(each == page);
        if (each != page)
            each->hide();
    }
    m_problem->setVisible(page != m_course);
    if (page == m_quiz && !m_quiz->isMidway())
        m_problem->replaceLargeGame();
    updateQuiz();
    page->show();
    reportPosition();
    focusPage();
    if (page == m_course && isVisible())
        emit courseVisited();
}

void ExplorerWindow::focusPage()
{
    if (m_page == m_course)
        m_course->focusNext();
    else if (m_page == m_quiz)
        m_quiz->focusAnswer();
    else
        m_page->setFocus();
}

void ExplorerWindow::search()
{
    const textbook::Problem problem = m_problem->problem();
    m_tree->stepper().setPlaying(false);
    m_comparison->setProblem(problem);
    m_recorder.start(
        [problem](const Worker::Job& job) { return textbook::record(problem, job.stop); },
        [this](const explorer::SharedTrace& trace) {
            if (!trace)
                return;
            m_tree->stepper().setTrace(trace);
            updateQuiz();
            reportPosition();
        });
}

void ExplorerWindow::reportPosition()
{
    const textbook::State root = m_problem->problem().root;
    if (isVisible() && m_page != m_course && root.position())
        emit positionShown(*root.position());
}

void ExplorerWindow::updateQuiz()
{
    // Once it has a trace it follows the explorer's even while hidden, so as not to keep an old
    // one.
    const explorer::SharedTrace& trace = m_tree->stepper().trace();
    if (trace && !m_recorder.isBusy() && trace != m_quiz->trace() &&
        (m_page == m_quiz || m_quiz->trace()))
        m_quiz->setTrace(trace);
}

void ExplorerWindow::findAnother()
{
    m_recorder.start(
        [problem = m_problem->problem(), seed = QRandomGenerator::global()->generate64()](
            const Worker::Job& job) { return textbook::similarRoot(problem, seed, job.stop); },
        [this](const std::optional<textbook::State>& root) {
            m_problem->showOwn(root.value_or(m_problem->problem().root));
        });
}

explorer::Stepper& ExplorerWindow::shownStepper() const
{
    return m_page == m_course ? m_course->stepper() : m_tree->stepper();
}

void ExplorerWindow::present()
{
    explorer::Stepper& stepper = shownStepper();
    if (!stepper.trace() || findChild<explorer::Presentation*>())
        return;
    stepper.setPlaying(false);
    const bool isLesson = m_page == m_course;
    auto* presentation = new explorer::Presentation(stepper.trace(), stepper.step(),
                                                    isLesson ? m_course->title() : QString(),
                                                    isLesson ? m_course->words() : QString(), this);
    presentation->view()->setAnimated(m_animated);
    if (!isLesson) {
        connect(presentation, &explorer::Presentation::ended, &stepper, &explorer::Stepper::goTo);
        connect(&stepper, &explorer::Stepper::traceChanged, presentation,
                [presentation, &stepper] { presentation->disconnect(&stepper); });
    }
    presentation->setGeometry(geometry()); // so that it fills the screen that the explorer is on
    presentation->showFullScreen();
    presentation->activateWindow();
}

} // namespace ttt
