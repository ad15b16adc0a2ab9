#include "ui/coach/review_panel.h"

#include "text/coach_text.h"
#include "text/error_text.h"
#include "text/game_text.h"
#include "text/variation_text.h"
#include "ui/board/annotations.h"
#include "ui/coach/value_graph.h"
#include "ui/common/live_text.h"
#include "ui/common/side_window.h"
#include "ui/theme/icons.h"

#include <QBoxLayout>
#include <QProgressBar>
#include <QPushButton>
#include <QShortcut>

namespace ttt {

ReviewPanel::ReviewPanel(GameRecord record, GameTree tree)
    : m_record(std::move(record)), m_tree(std::move(tree)), m_heading(new PlainLabel),
      m_summary(new PlainLabel), m_progress(new QProgressBar),
      m_graph(new ValueGraph(m_record.game.moveCount())), m_list(new MoveList),
      m_explanation(new PlainLabel)
{
    m_heading->setMuted();
    m_summary->setObjectName("summary");
    m_progress->setMaximum(std::max(1, m_record.game.moveCount()));
    m_explanation->setObjectName("explanation");
    m_explanation->setAlignment(Qt::AlignTop | Qt::AlignLeading);
    m_explanation->reserveLines(5);
    for (PlainLabel* withNames : {m_heading, m_summary})
        withNames->setMinimumWidth(1);
    m_list->setTree(m_tree);
    setFocusProxy(m_list);

    auto* column = new QVBoxLayout(this);
    auto* progressRow = new QHBoxLayout;
    column->setContentsMargins({});
    column->addWidget(m_heading);
    column->addWidget(m_summary);
    column->addLayout(progressRow);
    progressRow->addWidget(m_progress, 1);
    m_cancel = addButton(progressRow, "cancelReview");
    column->addWidget(m_graph);
    column->addWidget(m_list, 1);
    column->addWidget(m_explanation);
    addStepButtons(column);

    m_replay.setInterval(std::chrono::milliseconds(700));
    connect(&m_replay, &QTimer::timeout, this, [this] {
        step(+1);
        if (m_tree.nextAfter(m_node) != m_node)
            replay();
    });
    connect(m_list, &MoveList::nodeReached, this, &ReviewPanel::goTo);
    connect(m_graph, &ValueGraph::moveChosen, this, &ReviewPanel::goTo);
    connect(m_cancel, &QPushButton::clicked, this, [this] {
        m_reviewer.cancel();
        showGrades();
    });
    connect(&m_analyst, &Analyst::deepened, this, [this] {
        showCurrentMove();
        if (m_analyst.assessment()->isFinal)
            announce(this, m_explanation->text());
    });
    connect(&m_coach, &Coach::adviceChanged, this, [this](const Advice& advice) {
        m_advice = advice;
        emit sceneChanged();
    });
    keepTranslated(this, [this] { setTexts(); });
}

void ReviewPanel::addStepButtons(QBoxLayout* column)
{
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    m_previous = addButton(row, "previous");
    m_play = addButton(row, "replay");
    m_next = addButton(row, "next");
    m_previous->setIcon(iconOf(Glyph::Previous));
    m_next->setIcon(iconOf(Glyph::Next));
    m_mainLine = addButton(row, "mainLine");
    m_retry = addButton(column, "retry");

    for (const auto& [button, key, by] :
         {std::tuple(m_previous, Qt::Key_Left, -1), std::tuple(m_next, Qt::Key_Right, +1)}) {
        const auto takeStep = [this, moves = by] { step(moves); };
        connect(button, &QPushButton::clicked, this, takeStep);
        // Not on the board, whose arrow keys choose a cell.
        new QShortcut(key, this, this, takeStep, Qt::WidgetWithChildrenShortcut);
    }
    connect(m_play, &QPushButton::clicked, this, [this] {
        if (m_replay.isActive())
            goTo(m_node);
        else
            replay();
    });
    connect(m_mainLine, &QPushButton::clicked, this, [this] {
        m_list->setFocus();
        goTo(m_tree.mainLineBeside(m_node));
    });
    connect(m_retry, &QPushButton::clicked, this,
            [this] { emit retryRequested(m_tree.gameAt(m_tree.parentOf(m_node))); });
}

void ReviewPanel::setTexts()
{
    m_heading->setText(GameText::players(m_record.lineup, m_record.game.rules()));
    m_progress->setAccessibleName(tr("Moves reviewed"));
    m_cancel->setText(tr("Cancel"));
    nameIconButton(m_previous, tr("Previous move"));
    nameIconButton(m_next, tr("Next move"));
    m_mainLine->setText(tr("As &played"));
    m_retry->setText(tr("&Try again from here"));
    // Later, since the list first rewrites its rows in the new language.
    QTimer::singleShot(0, this, &ReviewPanel::showGrades);
}

void ReviewPanel::follow(const std::vector<Cell>& line)
{
    const GameTree::Node end = m_tree.add(GameTree::root, line);
    m_list->setTree(m_tree);
    goTo(end);
    showGrades();
}

void ReviewPanel::replay()
{
    goTo(m_tree.nextAfter(m_node) == m_node ? GameTree::root : m_node);
    m_replay.start();
    showCurrentMove();
}

Scene ReviewPanel::scene() const
{
    const Game game = m_tree.gameAt(m_node);
    Scene scene{.record = m_node == m_record.game.moveCount() ? m_record
                                                              : GameRecord{game, m_record.lineup},
                .picture = BoardPicture::of(game.position(), game.lastMove())};
    Annotations& annotations = scene.picture.annotations;
    if (const ReviewedMove* move = reviewed()) {
        annotations = annotationsOf(*move);
        if (move->better)
            annotations.suggested = {move->better->move.cell};
    } else if (const auto& assessment = m_analyst.assessment()) {
        annotations = annotationsOf(game.position().sideToMove(), assessment->bestLine);
    }
    if (m_advice.values) {
        annotations.continuation.clear(); // both would stand in the same cells
        annotations.labels = annotationsOf(m_advice).labels;
    }

    if (!game.isOver())
        scene.pointerMark = game.position().sideToMove();
    if (m_node != GameTree::root)
        scene.possible.insert(Request::Undo);
    if (m_tree.nextAfter(m_node) != m_node)
        scene.possible.insert(Request::Redo);
    return scene;
}

void ReviewPanel::chooseCell(Cell cell)
{
    // The suggested move is played instead of the one on show; any other move after it.
    const ReviewedMove* move = reviewed();
    const bool isSuggested = move && move->better && move->better->move.cell == cell;
    Game game = m_tree.gameAt(isSuggested ? m_tree.parentOf(m_node) : m_node);
    if (const auto error = game.play(cell)) {
        m_explanation->say(ErrorText::of(*error, GameText::cell(cell)));
        return;
    }
    follow(game.moves());
    emit cued(Cue::Move);
}

void ReviewPanel::perform(Request request)
{
    step(request == Request::Undo ? -1 : +1);
}

void ReviewPanel::applySettings(const Settings& settings)
{
    m_coach.setShowValues(settings.showValues);
}

void ReviewPanel::setOnStage(bool onStage)
{
    m_onStage = onStage;
    m_replay.stop();
    if (!onStage)
        m_reviewer.cancel();
    else if (std::ssize(m_grades) < m_record.game.moveCount())
        startGrading();
    study();
    showGrades();
}

void ReviewPanel::startGrading()
{
    m_grades.clear();
    const auto grade = [this, game = m_record.game](const Worker::Job& job) {
        const auto report = [this, &job](int index, const ReviewedMove& move) {
            job.post([this, index, move] {
                m_grades.insert_or_assign(index, move);
                showGrades();
            });
        };
        return review(game, {.time = timeToReview(game), .stop = job.stop}, report);
    };
    m_reviewer.start(grade, [this](const std::vector<ReviewedMove>&) { showGrades(); });
}

void ReviewPanel::step(int moves)
{
    GameTree::Node node = m_node;
    for (int left = std::abs(moves); left > 0; --left)
        node = moves > 0 ? m_tree.nextAfter(node) : m_tree.parentOf(node);
    goTo(node);
}

void ReviewPanel::goTo(GameTree::Node node)
{
    m_stepped = true;
    m_replay.stop();
    if (std::exchange(m_node, node) != node)
        study();
    showCurrentMove();
    announce(this, m_explanation->text());
}

void ReviewPanel::study()
{
    const auto position =
        m_onStage ? std::optional(m_tree.gameAt(m_node).position()) : std::nullopt;
    m_analyst.setPosition(m_tree.isOnMainLine(m_node) ? std::nullopt : position);
    m_coach.setPosition(position);
}

/// Null unless the move on show is the game's own, and has been graded.
const ReviewedMove* ReviewPanel::reviewed() const
{
    const auto move = m_grades.find(m_node - 1);
    return move == m_grades.end() ? nullptr : &move->second;
}

QString ReviewPanel::explanation() const
{
    if (!m_tree.isOnMainLine(m_node))
        return VariationText::of(m_tree.gameAt(m_node), m_analyst.assessment());
    const ReviewedMove* move = reviewed();
    if (!move)
        return tr("Step through the game with the arrow keys, or play any move to see what would "
                  "have happened.");
    QStringList sentences{CoachText::reason(move->played), CoachText::continuation(*move),
                          CoachText::better(*move)};
    if (move->better)
        sentences << tr("Choose %1 to try it.").arg(GameText::cell(move->better->move.cell));
    sentences.removeAll(QString());
    return sentences.join('\n');
}

void ReviewPanel::showGrades()
{
    std::vector<ReviewedMove> moves;
    for (const auto& [index, move] : m_grades)
        moves.push_back(move);
    const int graded = static_cast<int>(moves.size());
    const bool complete = !m_reviewer.isBusy() && graded == m_record.game.moveCount();
    const auto turning = turningPoint(moves);
    for (const auto& [index, move] : m_grades) {
        const QString grade = CoachText::grade(move.played);
        m_list->setRemark(index + 1,
                          complete && index == turning ? tr("%1, turning point").arg(grade) : grade,
                          move.played.grade == Grade::Mistake);
    }
    m_graph->setMoves(m_grades);
    m_progress->setValue(graded);
    m_progress->setVisible(m_reviewer.isBusy());
    m_cancel->setVisible(m_reviewer.isBusy());

    QStringList sentences;
    if (const auto result = m_record.game.result())
        sentences << GameText::outcome(result->outcome, m_record.lineup)
                  << GameText::ending(m_record.game);
    if (complete)
        sentences << CoachText::turningPoint(moves);
    else
        sentences << (m_reviewer.isBusy() ? tr("Reviewing…") : tr("The review was cancelled."));
    sentences.removeAll(QString());
    if (const QString summary = sentences.join(' '); complete && summary != m_summary->text())
        m_summary->say(summary);
    else
        m_summary->setText(summary);

    if (complete && turning && !m_stepped)
        goTo(*turning + 1);
    else
        showCurrentMove();
}

void ReviewPanel::showCurrentMove()
{
    m_list->setCurrentNode(m_node);
    m_explanation->setText(explanation());
    m_graph->setCurrent(m_tree.mainLineBeside(m_node));
    m_mainLine->setEnabled(!m_tree.isOnMainLine(m_node));
    m_retry->setEnabled(m_node != GameTree::root);
    m_play->setIcon(iconOf(m_replay.isActive() ? Glyph::Pause : Glyph::Play));
    nameIconButton(m_play, m_replay.isActive() ? tr("Pause") : tr("Replay"));
    emit sceneChanged();
}

} // namespace ttt
