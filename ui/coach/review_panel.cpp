#include "ui/coach/review_window.h"

#include "text/coach_text.h"
#include "text/game_text.h"
#include "ui/board/annotations.h"
#include "ui/board/board_widget.h"
#include "ui/coach/value_graph.h"
#include "ui/common/dialogs.h"
#include "ui/common/live_text.h"
#include "ui/theme/icons.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QProgressBar>
#include <QPushButton>
#include <QShortcut>
#include <QTreeWidget>

namespace ttt {

namespace {

enum ReviewColumn { MoveColumn, GradeColumn };

constexpr std::chrono::milliseconds replayInterval{700};

} // namespace

ReviewWindow::ReviewWindow(GameRecord record, bool animated, QWidget* parent)
    : SideWindow(parent), m_record(std::move(record)), m_board(new BoardWidget),
      m_heading(new PlainLabel), m_summary(new PlainLabel), m_progress(new QProgressBar),
      m_graph(new ValueGraph(m_record.game.moveCount())), m_list(new QTreeWidget),
      m_explanation(new PlainLabel)
{
    m_board->setAnimated(animated);
    m_heading->setEmphasis(1.15, QFont::Bold);
    m_heading->setMinimumWidth(1);
    m_summary->setObjectName("summary");
    m_progress->setMaximum(std::max(1, m_record.game.moveCount()));
    m_explanation->setObjectName("explanation");
    m_explanation->setAlignment(Qt::AlignTop | Qt::AlignLeading);
    m_explanation->setMinimumHeight(fontMetrics().lineSpacing() * 4);

    m_list->setMinimumHeight(fontMetrics().height() * 5);
    m_list->setColumnCount(2);
    m_list->setRootIsDecorated(false);
    m_list->setAllColumnsShowFocus(true);
    m_list->header()->setSectionResizeMode(QHeaderView::Stretch);
    for (int row = 0; row <= m_record.game.moveCount(); ++row)
        m_list->addTopLevelItem(new QTreeWidgetItem);
    m_list->setCurrentItem(m_list->topLevelItem(0));

    QBoxLayout* column = layOutBeside(m_board);
    auto* progressRow = new QHBoxLayout;
    column->addWidget(m_heading);
    column->addWidget(m_summary);
    column->addLayout(progressRow);
    progressRow->addWidget(m_progress, 1);
    m_cancel = addButton(progressRow, "cancelReview");
    column->addWidget(m_graph);
    column->addWidget(m_list, 1);
    column->addWidget(m_explanation);
    addStepButtons(column);

    m_replay.setInterval(replayInterval);
    connect(&m_replay, &QTimer::timeout, this, &ReviewWindow::replayNextMove);
    connect(m_list, &QTreeWidget::currentItemChanged, this, [this] {
        m_stepped = true;
        m_replay.stop();
        showCurrentMove();
        announce(this, m_explanation->text());
    });
    connect(m_graph, &ValueGraph::moveChosen, this, &ReviewWindow::goTo);
    connect(m_board, &BoardWidget::cellChosen, m_list, qOverload<>(&QWidget::setFocus));
    connect(m_cancel, &QPushButton::clicked, &m_reviewer, &Reviewer::cancel);
    connect(&m_reviewer, &Reviewer::changed, this, &ReviewWindow::showReview);

    m_reviewer.start(m_record.game);
    keepTranslated(this, [this] { setTexts(); });
    m_list->setFocus();
    resizeInLines(this, m_record.game.rules().hasNumberedCells() ? 52 : 64, 36);
}

void ReviewWindow::replay()
{
    if (current() == m_record.game.moveCount())
        goTo(0);
    m_stepped = true;
    m_replay.start();
    showCurrentMove();
}

void ReviewWindow::replayNextMove()
{
    goTo(current() + 1);
    if (current() < m_record.game.moveCount())
        replay();
}

void ReviewWindow::addStepButtons(QBoxLayout* column)
{
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    m_previous = addButton(row, "previous");
    m_play = addButton(row, "replay");
    m_next = addButton(row, "next");
    row->addStretch();
    m_retry = addButton(row, "retry");
    m_previous->setIcon(iconOf(Glyph::Previous));
    m_next->setIcon(iconOf(Glyph::Next));

    for (const auto& [button, key, by] :
         {std::tuple(m_previous, Qt::Key_Left, -1), std::tuple(m_next, Qt::Key_Right, +1)}) {
        const auto takeStep = [this, offset = by] { goTo(current() + offset); };
        connect(button, &QPushButton::clicked, this, takeStep);
        // Not on the board, whose arrow keys let a screen reader's user explore it.
        new QShortcut(key, column->parentWidget(), this, takeStep, Qt::WidgetWithChildrenShortcut);
    }
    connect(m_play, &QPushButton::clicked, this, [this] {
        if (m_replay.isActive()) {
            m_replay.stop();
            showCurrentMove();
        } else {
            replay();
        }
    });
    connect(m_retry, &QPushButton::clicked, this,
            [this] { emit retryRequested(m_record.game.firstMoves(current() - 1).position()); });
}

void ReviewWindow::setTexts()
{
    const Game& game = m_record.game;
    setWindowTitle(tr("Review"));
    m_heading->setText(tr("%1 as X, %2 as O")
                           .arg(GameText::playerInFull(m_record.lineup, Mark::X, game.rules()),
                                GameText::playerInFull(m_record.lineup, Mark::O, game.rules())));
    m_progress->setAccessibleName(tr("Moves reviewed"));
    m_cancel->setText(tr("Cancel"));
    m_list->setAccessibleName(tr("Moves"));
    m_list->setHeaderLabels({tr("Move"), tr("Grade")});
    m_list->topLevelItem(0)->setText(MoveColumn, tr("Start"));
    Mark side = game.start().sideToMove();
    for (int number = 1; number <= game.moveCount(); ++number, side = opponent(side)) {
        m_list->topLevelItem(number)->setText(
            MoveColumn, QString("%1.  %2  %3")
                            .arg(number)
                            .arg(GameText::mark(side), GameText::cell(game.moves()[number - 1])));
    }
    nameIconButton(m_previous, tr("Previous move"));
    nameIconButton(m_next, tr("Next move"));
    m_retry->setText(tr("&Try again from here"));
    showReview();
}

void ReviewWindow::showReview()
{
    const std::vector<ReviewedMove>& moves = m_reviewer.moves();
    const int graded = static_cast<int>(moves.size());
    const bool complete = !m_reviewer.isRunning() && graded == m_record.game.moveCount();
    const auto turning = turningPoint(moves);
    for (int index = 0; index < graded; ++index) {
        QTreeWidgetItem* item = m_list->topLevelItem(index + 1);
        const QString grade = CoachText::grade(moves[index].played);
        item->setText(GradeColumn,
                      complete && index == turning ? tr("%1, turning point").arg(grade) : grade);
        item->setData(MoveColumn, Qt::AccessibleTextRole,
                      item->text(MoveColumn) + ", " + item->text(GradeColumn));
        if (moves[index].played.grade == Grade::Mistake)
            item->setFont(GradeColumn, scaledFont(font(), 1, QFont::Bold));
    }
    m_graph->setMoves(moves);
    m_progress->setValue(graded);
    m_progress->setVisible(m_reviewer.isRunning());
    m_cancel->setVisible(m_reviewer.isRunning());

    const Position& end = m_record.game.position();
    const QString outcome =
        end.isTerminal() ? GameText::outcome(*end.outcome(), m_record.lineup) + ' ' : QString();
    if (complete)
        m_summary->say(outcome + CoachText::turningPoint(moves));
    else
        m_summary->setText(outcome + (m_reviewer.isRunning() ? tr("Reviewing…")
                                                             : tr("The review was cancelled.")));
    if (complete && turning && !m_stepped)
        goTo(*turning + 1);
    showCurrentMove();
}

void ReviewWindow::showCurrentMove()
{
    const int played = current();
    const Game game = m_record.game.firstMoves(played);
    BoardPicture picture = BoardPicture::of(game.position(), game.lastMove());
    picture.coordinates = true; // the explanations name cells

    QStringList sentences;
    if (played == 0) {
        sentences << tr("Step through the game with the arrow keys.");
    } else if (played <= std::ssize(m_reviewer.moves())) {
        const ReviewedMove& move = m_reviewer.moves()[played - 1];
        picture.annotations = annotationsOf(move);
        if (move.better)
            picture.annotations.suggested = {move.better->move.cell};
        sentences = {CoachText::reason(move.played), CoachText::continuation(move),
                     CoachText::better(move)};
        sentences.removeAll(QString());
    }
    m_board->setPicture(picture);
    m_explanation->setText(sentences.join('\n'));
    m_graph->setCurrent(played);
    m_retry->setEnabled(played > 0);
    m_play->setIcon(iconOf(m_replay.isActive() ? Glyph::Pause : Glyph::Play));
    nameIconButton(m_play, m_replay.isActive() ? tr("Pause") : tr("Replay"));
}

void ReviewWindow::goTo(int movesPlayed)
{
    if (QTreeWidgetItem* item = m_list->topLevelItem(movesPlayed))
        m_list->setCurrentItem(item);
}

int ReviewWindow::current() const
{
    return std::max(0, m_list->currentIndex().row());
}

} // namespace ttt
