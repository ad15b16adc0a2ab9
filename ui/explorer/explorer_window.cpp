#include "ui/explorer/explorer_window.h"

#include "ui/common/dialogs.h"
#include "ui/common/live_text.h"
#include "ui/explorer/compare_page.h"
#include "ui/explorer/controls.h"
#include "ui/explorer/examples.h"
#include "ui/explorer/search_words.h"
#include "ui/explorer/stepper.h"
#include "ui/explorer/tree_page.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QScrollArea>

namespace ttt {

using explorer::Command;

namespace {

constexpr int gameSource = 0;

} // namespace

ExplorerWindow::ExplorerWindow(QWidget* parent)
    : QWidget(parent, Qt::Window), m_stepper(new explorer::Stepper(this)),
      m_showTree(
          new Command("showTree", {Qt::CTRL | Qt::Key_1}, this, [this] { showPage(m_treePage); })),
      m_showComparison(new Command("showComparison", {Qt::CTRL | Qt::Key_2}, this,
                                   [this] { showPage(m_comparePage); })),
      m_source(explorer::newChoice("source", 1 + static_cast<int>(explorer::examples().size()))),
      m_algorithm(explorer::newChoice("algorithm", allAlgorithms.size())), m_note(new PlainLabel),
      m_backToGame(new Command("backToGame", {Qt::CTRL | Qt::Key_G}, this,
                               [this] { showSource(gameSource); })),
      m_treePage(new explorer::TreePage(*m_stepper)), m_comparePage(new explorer::ComparePage)
{
    setObjectName("explorer");
    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(14, 12, 14, 14);
    column->setSpacing(10);
    column->addLayout(newHeader());
    column->addWidget(m_note);
    column->addWidget(m_treePage, 1);
    column->addWidget(m_comparePage, 1);
    auto* frame = new QVBoxLayout(this);
    frame->setContentsMargins({});
    frame->addWidget(explorer::newScroller(content));
    m_note->setObjectName("note");

    auto* closing = new QAction(this);
    closing->setShortcuts({Qt::Key_Escape, Qt::CTRL | Qt::Key_W});
    connect(closing, &QAction::triggered, this, &QWidget::close);
    addAction(closing);

    m_algorithm->setCurrentIndex(static_cast<int>(Algorithm::AlphaBeta));
    connect(m_source, &QComboBox::currentIndexChanged, this, &ExplorerWindow::showSource);
    connect(m_algorithm, &QComboBox::currentIndexChanged, this, &ExplorerWindow::search);
    keepTranslated(this, [this] { setTexts(); });
    showPage(m_treePage);
    m_treePage->setFocus();
    setMinimumSize(640, 440);
    resizeInLines(this, 72, 46);
}

QLayout* ExplorerWindow::newHeader()
{
    auto* row = new QHBoxLayout;
    for (Command* page : {m_showTree, m_showComparison}) {
        page->setCheckable(true);
        page->setToolButtonStyle(Qt::ToolButtonTextOnly);
        row->addWidget(page);
    }
    row->addSpacing(14);
    row->addWidget(m_source);
    row->addWidget(m_algorithm);
    row->addStretch();
    m_backToGame->setToolButtonStyle(Qt::ToolButtonTextOnly);
    row->addWidget(m_backToGame);
    return row;
}

void ExplorerWindow::setTexts()
{
    setWindowTitle(tr("Search Explorer"));
    m_showTree->setLabel(tr("Tree"));
    m_showComparison->setLabel(tr("Compare"));
    m_backToGame->setLabel(tr("Back to the Game"));
    m_source->setAccessibleName(tr("Position"));
    m_source->setItemText(gameSource, tr("Your game"));
    int index = gameSource;
    for (const explorer::Example& example : explorer::examples())
        m_source->setItemText(++index, example.name);
    m_algorithm->setAccessibleName(tr("Algorithm"));
    for (const Algorithm algorithm : allAlgorithms)
        m_algorithm->setItemText(static_cast<int>(algorithm),
                                 explorer::SearchWords::algorithm(algorithm));
    updateNote();
}

void ExplorerWindow::setPosition(const Position& position)
{
    m_gamePosition = position;
    const bool busy = m_source->currentIndex() != gameSource || m_stepper->isMidway();
    if (!isVisible() || (!busy && position != m_shown))
        showSource(gameSource);
    else
        updateNote();
}

void ExplorerWindow::showEvent(QShowEvent*)
{
    if (!m_shown)
        showSource(gameSource);
}

void ExplorerWindow::hideEvent(QHideEvent*)
{
    m_stepper->setPlaying(false);
}

void ExplorerWindow::showPage(QWidget* page)
{
    const bool isTree = page == m_treePage;
    m_showTree->setChecked(isTree);
    m_showComparison->setChecked(!isTree);
    if (!isTree) {
        m_stepper->setPlaying(false);
        m_showComparison->setFocus(); // before the control that has the focus is hidden
    }
    m_treePage->setVisible(isTree);
    m_comparePage->setVisible(!isTree);
    m_algorithm->setVisible(isTree);
}

void ExplorerWindow::showSource(int index)
{
    const QSignalBlocker sourceBlocker(m_source);
    const QSignalBlocker algorithmBlocker(m_algorithm);
    m_source->setCurrentIndex(index);
    if (index == gameSource) {
        m_shown = m_gamePosition;
    } else {
        const explorer::Example example = explorer::examples().at(index - 1);
        m_shown = example.position;
        m_algorithm->setCurrentIndex(static_cast<int>(example.algorithm));
    }
    m_comparePage->setPosition(*m_shown);
    search();
    updateNote();
}

void ExplorerWindow::search()
{
    if (m_shown)
        m_stepper->load(*m_shown, allAlgorithms.at(m_algorithm->currentIndex()));
}

void ExplorerWindow::updateNote()
{
    m_note->setText(note());
    m_backToGame->setVisible(m_source->currentIndex() != gameSource || m_shown != m_gamePosition);
}

QString ExplorerWindow::note() const
{
    if (!m_shown)
        return {};
    if (m_source->currentIndex() != gameSource)
        return explorer::examples().at(m_source->currentIndex() - 1).lesson;
    if (m_shown != m_gamePosition)
        return tr("The game has moved on since this position.");
    if (m_shown->isTerminal())
        return tr("This game is over, so there is nothing to search. Choose an example above.");
    if (const int depth = textbook::affordableDepth(*m_shown);
        depth < textbook::emptyCellCount(*m_shown)) {
        return tr("To stay within %L1 positions, the search looks only %n move(s) ahead. "
                  "Here 0 means no forced win by then.",
                  nullptr, depth)
            .arg(textbook::maxTraceNodes);
    }
    return tr("New to minimax? Choose an example above, and step through its search.");
}

} // namespace ttt
