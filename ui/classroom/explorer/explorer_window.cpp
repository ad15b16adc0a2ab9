#include "ui/classroom/explorer/explorer_window.h"

#include "ui/classroom/explorer/panels/course_panel.h"
#include "ui/classroom/explorer/panels/node_panel.h"
#include "ui/classroom/explorer/panels/quiz_panel.h"
#include "ui/classroom/explorer/paper/export_menu.h"
#include "ui/classroom/explorer/problem_bar.h"
#include "ui/classroom/explorer/step_bar.h"
#include "ui/classroom/explorer/text/search_text.h"
#include "ui/common/dialogs.h"
#include "ui/common/side_window.h"
#include "ui/theme/pictures.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QKeyEvent>
#include <QMessageBox>
#include <QRandomGenerator>
#include <QScreen>
#include <QScrollArea>
#include <QSplitter>
#include <QToolButton>

namespace ttt {

using namespace explorer;

ExplorerWindow::ExplorerWindow(QWidget* parent, bool courseWasVisited,
                               const QStringList& lessonsDone)
    : QWidget(parent, Qt::Window), m_tree(new TreeView(m_stepper)), m_problem(new ProblemBar),
      m_course(new CoursePanel(m_stepper, *m_tree, lessonsDone)),
      m_node(new NodePanel(m_stepper, *m_tree)), m_quiz(new QuizPanel(m_stepper, *m_tree)),
      m_splitter(new QSplitter)
{
    setObjectName("explorer");
    setWindowTitle(tr("Learn Minimax"));
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_header = newHeader());
    column->addWidget(m_problem);
    column->addWidget(m_splitter, 1);
    auto* side = new QWidget;
    auto* panels = new QVBoxLayout(side);
    panels->setContentsMargins({});
    m_splitter->addWidget(newTreeCard());
    m_splitter->addWidget(scrollable(side));
    m_splitter->setChildrenCollapsible(false);
    m_splitter->setStretchFactor(0, 1);
    for (Panel* panel : std::array<Panel*, 3>{m_course, m_node, m_quiz})
        panels->addWidget(panel);
    column->addWidget(newStepBar());
    addKeys();

    connect(m_problem, &ProblemBar::changed, this, &ExplorerWindow::search);
    connect(m_problem, &ProblemBar::entered, this, [this] { m_tree->setFocus(); });
    connect(m_course, &CoursePanel::lessonDone, this, &ExplorerWindow::lessonDone);
    connect(m_course, &CoursePanel::checkerWanted, this, &ExplorerWindow::checkerRequested);
    connect(m_course, &CoursePanel::finished, this, [this] { showPanel(m_node); });
    connect(m_quiz, &QuizPanel::anotherWanted, this, &ExplorerWindow::findAnother);
    search();
    if (courseWasVisited && !m_course->isUnderWay())
        showPanel(m_node);
    else
        showPanel(m_course);
    present(false);
    resizeInLines(this, 88, 56);
}

QWidget* ExplorerWindow::newHeader()
{
    auto* header = new QWidget;
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins({});
    const auto addTab = [&](Panel* panel, const char* name, const QString& text, const char* keys) {
        m_tabs[panel] = newAction(this, name, text, keys, [this, panel] { showPanel(panel); });
        m_tabs[panel]->setCheckable(true);
        addToolButton(row, m_tabs[panel]);
    };
    addTab(m_course, "showCourse", tr("Course"), "Ctrl+1");
    addTab(m_node, "showTree", tr("Explore"), "Ctrl+2");
    addTab(m_quiz, "showQuiz", tr("You Try"), "Ctrl+3");
    row->addStretch();
    addToolButton(row, newAction(this, "present", tr("Present"), "F5; Shift+F5",
                                 [this] { present(!isFullScreen()); }));

    auto* menu = new ExportMenu(m_stepper, *m_tree, this);
    attachMenu(addToolButton(
                   row, newAction(this, "export", tr("Export"), "Ctrl+S",
                                  [this, menu] {
                                      menu->popup(mapToGlobal(m_header->geometry().bottomRight()) -
                                                  QPoint(menu->sizeHint().width(), 0));
                                  })),
               menu);
    return header;
}

QWidget* ExplorerWindow::newTreeCard()
{
    auto* card = new Card;
    card->column()->addWidget(m_tree, 1);
    QBoxLayout* footer = card->addRow();
    PlainLabel* legend = addLabel(footer, "legend", TextStyle::Caption);
    legend->setMuted();
    footer->setStretchFactor(legend, 1);
    const auto showLegend = [this, legend] {
        const auto depth = m_tree->unfoldingLimit();
        legend->setText(SearchText::join(
            depth ? tr("The whole tree is too large: it is unfolded to depth %1.").arg(*depth)
                  : QString(),
            SearchText::legend(*m_stepper.trace())));
    };
    connect(&m_stepper, &Stepper::traceChanged, this, showLegend);

    constexpr qreal zoomStep = 1.25;
    QAction* unfold = newAction(this, "unfoldAll", tr("Unfold All"), "U", showLegend);
    unfold->setCheckable(true);
    connect(unfold, &QAction::toggled, m_tree, &TreeView::setUnfoldingAll);
    QAction* smaller = newAction(this, "zoomOut", tr("Zoom Out"), "Ctrl+-",
                                 [this] { m_tree->zoomBy(1 / zoomStep); });
    QAction* larger = newAction(this, "zoomIn", tr("Zoom In"),
                                "Ctrl++; Ctrl+=", [this] { m_tree->zoomBy(zoomStep); });
    QAction* fit =
        newAction(this, "zoomToFit", tr("Fit"), "Ctrl+0", [this] { m_tree->zoomToFit(); });
    smaller->setIconText("−");
    larger->setIconText("+");
    for (QAction* action : {unfold, smaller, larger, fit})
        addToolButton(footer, action)->setAutoRaise(true);
    return card;
}

QWidget* ExplorerWindow::newStepBar()
{
    const auto goBack = [this] { m_panel->goBack(); };
    const auto goForward = [this] { m_panel->goForward(); };
    QAction* back = newAction(this, "stepBack", tr("Back"), "PgUp; Ctrl+Left", goBack);
    QAction* forward = newAction(this, "stepForward", tr("Step"), "PgDown; Ctrl+Right", goForward);
    back->setIcon(iconOf("previous"));
    forward->setIcon(iconOf("next"));
    m_remoteKeys = {newAction(this, "remoteBack", {}, "Left; Up", goBack),
                    newAction(this, "remoteForward", {}, "Right; Down", goForward)};
    auto* bar = new StepBar(m_stepper, back, forward);
    for (const auto& [panel, tab] : m_tabs)
        connect(panel, &Panel::asking, bar, &QWidget::setHidden);
    return bar;
}

void ExplorerWindow::addKeys()
{
    const auto leaveCourse = [this] {
        if (m_panel == m_course)
            showPanel(m_node);
    };
    newAction(this, "typePosition", tr("Type a position or a tree"), "Ctrl+L", [=, this] {
        leaveCourse();
        m_problem->focusField();
    });
    newAction(this, "paste", tr("Paste a position or a tree"), "Ctrl+V", [=, this] {
        leaveCourse();
        m_problem->enter(QGuiApplication::clipboard()->text());
    });
    newAction(this, "help", tr("Keyboard Shortcuts"), "F1", [this] { showKeys(); });
    newAction(this, "close", tr("Close"), "Ctrl+W", [this] { close(); });
}

void ExplorerWindow::showKeys()
{
    QString html = "<table cellpadding=2>";
    const QString row = "<tr><td><b>%1</b><td>%2";
    for (const QAction* action : findChildren<QAction*>()) {
        if (!action->text().isEmpty() && !action->shortcut().isEmpty())
            html += row.arg(action->shortcut().toString(QKeySequence::NativeText), action->text());
    }
    html += row.arg(tr("Arrow keys"), tr("Choose a position in the tree; with Shift, pan")) +
            row.arg(tr("Enter or Space"), tr("Fold or unfold it"));
    auto* box = new QMessageBox(QMessageBox::NoIcon, tr("Keyboard Shortcuts"), html,
                                QMessageBox::Close, this);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void ExplorerWindow::setGame(const Game& game)
{
    constexpr int lastFew = 4;
    const int moves = game.isOver() ? std::max(0, game.moveCount() - lastFew) : game.moveCount();
    m_problem->setGame(game.firstMoves(moves).position(), m_node->isMidway() || m_quiz->isMidway());
    if (m_panel == m_quiz)
        m_problem->replaceLargeGame();
}

void ExplorerWindow::explore(const Position& position)
{
    m_problem->showOwn({position, {textbook::Algorithm::Minimax}});
    showPanel(m_node);
}

void ExplorerWindow::showEvent(QShowEvent*)
{
    reportWhatIsShown();
}

bool ExplorerWindow::event(QEvent* event)
{
    // An open list closes on the ShortcutOverride that comes before Escape, and lets the key press
    // through. So the key is this window's only if the override got here too.
    const auto isEscape = [event](QEvent::Type type) {
        return event->type() == type &&
               static_cast<QKeyEvent*>(event)->matches(QKeySequence::Cancel);
    };
    if (isEscape(QEvent::ShortcutOverride)) {
        m_ownsEscape = true;
    } else if (isEscape(QEvent::KeyPress) && std::exchange(m_ownsEscape, false)) {
        if (!isFullScreen())
            return close();
        present(false);
    }
    return QWidget::event(event);
}

void ExplorerWindow::showPanel(Panel* panel)
{
    m_panel = panel;
    m_tree->setFocus(); // before the control that has it is hidden
    for (const auto& [each, tab] : m_tabs) {
        tab->setChecked(each == panel);
        each->setVisible(each == panel);
    }
    showOrHideProblemBar();
    if (panel == m_quiz && !m_quiz->isMidway())
        m_problem->replaceLargeGame();
    m_tree->setContent(panel == m_quiz ? Content::Results : Content::Progress);
    panel->resume();
    reportWhatIsShown();
}

void ExplorerWindow::showOrHideProblemBar()
{
    m_problem->setVisible(m_panel != m_course && !isFullScreen());
}

void ExplorerWindow::search()
{
    m_recorder.start([problem = m_problem->problem()](
                         const Worker::Job& job) { return record(problem, job.stop); },
                     [this](const SharedTrace& trace) {
                         m_node->setTrace(trace);
                         m_quiz->setTrace(trace);
                         if (m_panel != m_course)
                             m_panel->resume();
                         reportWhatIsShown();
                     });
}

void ExplorerWindow::findAnother()
{
    m_recorder.start(
        [problem = m_problem->problem(), seed = QRandomGenerator::global()->generate64()](
            const Worker::Job& job) { return similarRoots(problem, 1, seed, job.stop); },
        [this](const std::vector<textbook::State>& roots) {
            const textbook::Problem model = m_problem->problem();
            m_problem->showOwn({roots.empty() ? model.root : roots.front(), model.options});
        });
}

void ExplorerWindow::reportWhatIsShown()
{
    const textbook::State root = m_problem->problem().root;
    if (isVisible() && m_panel == m_course)
        emit courseVisited();
    else if (isVisible() && root.position())
        emit positionShown(*root.position());
}

void ExplorerWindow::present(bool isPresenting)
{
    // A projector of any size fills the same wall, so the type follows the screen's height.
    constexpr qreal linesOnAWall = 36;
    const qreal usualLine = QFontMetricsF(QApplication::font()).height();
    setTextZoom(this, isPresenting
                          ? std::max(1.0, screen()->size().height() / linesOnAWall / usualLine)
                          : 1);
    setWindowState(windowState().setFlag(Qt::WindowFullScreen, isPresenting));
    m_header->setVisible(!isPresenting);
    showOrHideProblemBar();
    for (QAction* key : std::as_const(m_remoteKeys))
        key->setEnabled(isPresenting);
    m_splitter->setSizes(
        {1, std::min(24 * roomyLineHeight(this), screen()->size().width() * 2 / 5)});
    m_panel->resume();
}

} // namespace ttt
