#include "ui/coach/review_panel.h"

#include "coach/coach_text.h"
#include "formats/error_text.h"
#include "players/player_text.h"
#include "rules/game_text.h"
#include "ui/board/annotations.h"
#include "ui/coach/analysis_view.h"
#include "ui/coach/value_graph.h"
#include "ui/common/live_text.h"
#include "ui/common/side_window.h"
#include "ui/theme/pictures.h"
#include "ui/theme/style.h"

#include <QBoxLayout>
#include <QPainter>
#include <QProgressBar>
#include <QPushButton>
#include <QShortcut>
#include <QStackedLayout>

namespace ttt {

namespace {

class MoveCard : public QWidget {
protected:
    void paintEvent(QPaintEvent*) override
    {
        QPainter painter(this);
        paintPanel(painter, rect());
    }
};

/// Gives a button that shows only an icon its name, as a tool tip too.
void nameIconButton(QWidget* button, const QString& name)
{
    updateAccessibleName(button, name);
    button->setToolTip(name);
}

bool isMistake(const ReviewedMove& move)
{
    return move.played.lapse == Lapse::Serious;
}

} // namespace

ReviewPanel::ReviewPanel(GameRecord record, GameTree tree,
                         const std::shared_ptr<Knowledge>& knowledge)
    : m_record(std::move(record)), m_tree(std::move(tree)), m_knowledge(knowledge),
      m_heading(new PlainLabel), m_summary(new PlainLabel), m_progress(new QProgressBar),
      m_graph(new ValueGraph(m_record.game)), m_list(new MoveList), m_caption(new PlainLabel),
      m_storyOrAnalysis(new QStackedLayout), m_explanation(new PlainLabel),
      m_analysis(new AnalysisView(knowledge))
{
    m_heading->setObjectName("players");
    m_heading->setMuted();
    m_summary->setObjectName("summary");
    m_progress->setAccessibleName(tr("Moves reviewed"));
    m_progress->setMaximum(std::max(1, m_record.game.moveCount()));
    for (PlainLabel* withNames : {m_heading, m_summary})
        withNames->setMinimumWidth(1);
    m_list->setTree(m_tree);
    m_list->setParent(this); // first in the order of Tab, which enters the panel at its proxy
    setFocusProxy(m_list);

    auto* column = new QVBoxLayout(this);
    auto* progressRow = new QHBoxLayout;
    column->setContentsMargins({});
    column->setSpacing(space::tight);
    column->addWidget(m_heading);
    column->addWidget(m_summary);
    column->addLayout(progressRow);
    progressRow->addWidget(m_progress, 1);
    m_cancel = addButton(progressRow, "cancelReview", tr("Cancel"));
    column->addWidget(m_graph);
    column->addWidget(makeCard());
    column->addWidget(m_list, 1);
    addStepButtons(column);
    if (m_record.game.moveCount() == 0) { // a position, with no game to grade
        m_summary->hide();
        m_graph->hide();
        m_analyse->setChecked(true);
    }

    m_replay.setInterval(std::chrono::milliseconds(700));
    connect(&m_replay, &QTimer::timeout, this, [this] {
        step(+1);
        if (m_tree.nextAfter(m_node) != m_node)
            replay();
    });
    m_gradesDue.setSingleShot(true);
    m_gradesDue.setInterval(std::chrono::milliseconds(400));
    connect(&m_gradesDue, &QTimer::timeout, this, &ReviewPanel::showGrades);
    connect(m_analysis, &AnalysisView::changed, this, &ReviewPanel::reviseIfOutdated);
    connect(m_list, &MoveList::nodeReached, this, &ReviewPanel::goTo);
    connect(m_graph, &ValueGraph::moveChosen, this, &ReviewPanel::goTo);
    connect(m_cancel, &QPushButton::clicked, this, [this] {
        m_reviewer.cancel();
        showGrades();
    });
    connect(m_analyse, &QPushButton::toggled, this, &ReviewPanel::showCurrentMove);
    connect(m_analysis, &AnalysisView::changed, this, &Activity::sceneChanged);
    connect(m_analysis, &AnalysisView::lineChosen, this, &ReviewPanel::playVariation);
}

/// What is said of the move on show. Its size stays the same, so the list below it stays put.
QWidget* ReviewPanel::makeCard()
{
    m_caption->setObjectName("caption");
    setTextStyle(m_caption, TextStyle::Strong);
    m_explanation->setObjectName("explanation");
    m_explanation->setAlignment(Qt::AlignTop | Qt::AlignLeading);
    m_explanation->reserveLines(3);

    auto* story = new QWidget;
    auto* storyColumn = new QVBoxLayout(story);
    auto* partRow = new QHBoxLayout;
    storyColumn->setContentsMargins({});
    storyColumn->addWidget(m_explanation, 1);
    storyColumn->addLayout(partRow);
    for (const auto& [part, name, text] : {std::tuple(Part::Move, "theMove", tr("The move")),
                                           {Part::WhatFollows, "whatFollows", tr("What follows")},
                                           {Part::Better, "betterMove", tr("Better move")}}) {
        QPushButton* button = addButton(partRow, name, text);
        button->setCheckable(true);
        connect(button, &QPushButton::clicked, this, [this, chosen = part] {
            m_stepped = true;
            m_replay.stop();
            m_part = chosen;
            showCurrentMove();
            announce(this, explanation(true));
        });
        m_parts[part] = button;
    }

    auto* card = new MoveCard;
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(space::medium, space::small, space::medium, space::medium);
    column->setSpacing(space::tight);
    column->addWidget(m_caption);
    column->addLayout(m_storyOrAnalysis);
    m_storyOrAnalysis->addWidget(story);
    m_storyOrAnalysis->addWidget(m_analysis);
    return card;
}

void ReviewPanel::addStepButtons(QBoxLayout* column)
{
    auto* row = new QHBoxLayout;
    column->addLayout(row);
    m_previous = addButton(row, "previous");
    m_play = addButton(row, "replay");
    m_next = addButton(row, "next");
    m_previous->setIcon(iconOf("previous"));
    m_next->setIcon(iconOf("next"));
    nameIconButton(m_previous, tr("Previous move"));
    nameIconButton(m_next, tr("Next move"));
    m_nextMistake = addButton(row, "nextMistake", tr("Next mistake"));
    m_nextMistake->setShortcut(Qt::Key_M);
    m_nextMistake->setToolTip(m_nextMistake->text() + " (M)");
    m_mainLine = addButton(row, "mainLine", tr("As &played"));
    auto* lastRow = new QHBoxLayout;
    column->addLayout(lastRow);
    m_analyse = addButton(lastRow, "analyse", tr("&Analyse"));
    m_analyse->setCheckable(true);
    m_retry = addButton(lastRow, "retry", tr("&Try again from here"));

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
    connect(m_nextMistake, &QPushButton::clicked, this, &ReviewPanel::goToNextMistake);
    connect(m_mainLine, &QPushButton::clicked, this, [this] {
        m_list->setFocus();
        goTo(m_tree.mainLineBeside(m_node));
    });
    connect(m_retry, &QPushButton::clicked, this,
            [this] { emit retryRequested(m_tree.gameAt(m_tree.parentOf(m_node))); });
}

void ReviewPanel::follow(const std::vector<Cell>& line)
{
    const GameTree::Node end = m_tree.add(GameTree::root, line);
    emit lineAdded(line);
    m_list->setTree(m_tree);
    goTo(end);
    showGrades();
}

void ReviewPanel::playVariation(const std::vector<Cell>& line)
{
    Game game = m_tree.gameAt(nodeOnBoard());
    const int first = game.moveCount();
    for (const Cell move : line) {
        if (game.play(move)) // a repetition, of which the engine knows nothing, has ended it
            break;
    }
    m_tree.add(GameTree::root, game.moves());
    emit lineAdded(game.moves());
    follow(game.firstMoves(std::min(first + 1, game.moveCount())).moves());
    emit cued(Cue::Move);
}

void ReviewPanel::replay()
{
    goTo(m_tree.nextAfter(m_node) == m_node ? GameTree::root : m_node);
    m_replay.start();
    showCurrentMove();
}

GameRecord ReviewPanel::recordAt(GameTree::Node node) const
{
    if (node == m_record.game.moveCount())
        return m_record;
    return {.game = m_tree.gameAt(node),
            .lineup = m_record.lineup,
            .rowsFromTop = m_record.rowsFromTop};
}

Scene ReviewPanel::scene() const
{
    const Game game = m_tree.gameAt(nodeOnBoard());
    Scene scene{.record = recordAt(nodeOnBoard()),
                .picture = BoardPicture::of(game.position(), game.lastMove()),
                .showsOpinion = !m_grades.empty() || m_analysis->showsOpinion(),
                .wholeGame = m_record};
    scene.picture.annotations = annotations();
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
    Game game = m_tree.gameAt(nodeOnBoard());
    if (const auto error = game.play(cell)) {
        m_caption->say(ErrorText::refusal(*error, cell));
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
    // A review opens with Analyse off, whatever the setting, and follows only changes of it.
    if (m_valuesAsked == !settings.showValues)
        m_analyse->setChecked(settings.showValues);
    m_valuesAsked = settings.showValues;
    // With or without stones, the sides have other names.
    m_heading->setText(PlayerText::players(m_record.lineup, m_record.game.rules()));
    m_list->setTree(m_tree);
    showGrades();
}

void ReviewPanel::setOnStage(bool onStage)
{
    m_onStage = onStage;
    m_replay.stop();
    if (!onStage)
        m_reviewer.cancel();
    else if (std::ssize(m_grades) < m_record.game.moveCount())
        startGrading();
    showGrades();
}

void ReviewPanel::startGrading()
{
    const auto grade = [this, game = m_record.game,
                        knowledge = m_knowledge](const Worker::Job& job) {
        const auto report = [this, &job](int index, const ReviewedMove& move) {
            job.post([this, index, move] {
                m_grades.insert_or_assign(index, move);
                if (!m_gradesDue.isActive())
                    m_gradesDue.start();
            });
        };
        return review(game, {.time = timeToReview(game), .stop = job.stop}, report, knowledge);
    };
    m_reviewer.start(grade, [this](const std::vector<ReviewedMove>&) { showGrades(); });
}

/// The analysis may have proven more of the moves round the one on show than the review did.
void ReviewPanel::reviseIfOutdated()
{
    if (m_reviewer.isBusy() || !m_onStage || std::ssize(m_grades) < m_record.game.moveCount())
        return;
    const int shown = m_tree.mainLineBeside(m_node);
    for (int index = std::min(shown + 1, m_record.game.moveCount() - 1);
         index >= std::max(0, shown - 2); --index) {
        const auto known = m_knowledge->recall(m_record.game.firstMoves(index).position());
        if (known && isOutdated(m_grades.at(index), *known)) {
            startGrading();
            return;
        }
    }
}

/// After the last comes the first.
void ReviewPanel::goToNextMistake()
{
    const int moves = m_record.game.moveCount();
    for (int ahead = 0; ahead < moves; ++ahead) {
        const auto move = m_grades.find((m_node + ahead) % moves);
        if (move != m_grades.end() && isMistake(move->second)) {
            m_analyse->setChecked(false);
            goTo(move->first + 1);
            return;
        }
    }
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
    m_node = node;
    m_part = Part::Move;
    showCurrentMove();
    announce(this, isAnalysing() ? caption() : explanation());
}

/// The better move is shown where it could have been played.
GameTree::Node ReviewPanel::nodeOnBoard() const
{
    return m_part == Part::Better ? m_tree.parentOf(m_node) : m_node;
}

/// A variation has no grades, so it is always analysed.
bool ReviewPanel::isAnalysing() const
{
    return (m_analyse->isChecked() || !m_tree.isOnMainLine(m_node)) &&
           !m_tree.gameAt(nodeOnBoard()).isOver();
}

/// Null unless the move on show is the game's own, and has been graded.
const ReviewedMove* ReviewPanel::reviewed() const
{
    const auto move = m_grades.find(m_node - 1);
    return move == m_grades.end() ? nullptr : &move->second;
}

bool ReviewPanel::has(Part part) const
{
    const ReviewedMove* move = reviewed();
    if (!move || part == Part::Move)
        return move != nullptr;
    if (move->played.lapse == Lapse::Footnote) // nobody could have seen it, so a sentence will do
        return false;
    return part == Part::Better ? move->better.has_value() : !move->continuation.empty();
}

Annotations ReviewPanel::annotations() const
{
    if (isAnalysing())
        return m_analysis->annotations();
    if (!has(m_part))
        return {};
    const ReviewedMove& move = *reviewed();
    if (m_part == Part::WhatFollows)
        return annotationsOf(opponent(move.played.side), move.continuation);
    if (m_part == Part::Better) {
        Annotations better = annotationsOf(*move.better);
        better.suggested = {move.better->move.cell};
        better.continuation = {{move.better->move.cell, move.played.side}};
        return better;
    }
    Annotations played = annotationsOf(move.played);
    if (isMistake(move))
        played.blamed = move.played.move.cell;
    return played;
}

QString ReviewPanel::caption() const
{
    if (m_node == GameTree::root)
        return tr("Start");
    const Game game = m_tree.gameAt(m_node);
    const QString side = GameText::side(game.sideOfMove(game.moveCount() - 1), game.rules());
    const QString cell = toText(m_tree.moveOf(m_node));
    if (!m_tree.isOnMainLine(m_node))
        return tr("What if %1 plays %2?").arg(side, cell);
    return (m_part == Part::Better ? tr("Move %1, instead of %2 %3") : tr("Move %1: %2 %3"))
        .arg(QString::number(m_node), side, cell);
}

QString ReviewPanel::explanation(bool isSpoken) const
{
    if (!m_tree.isOnMainLine(m_node)) {
        const auto result = m_tree.gameAt(m_node).result();
        return result ? GameText::outcome(result->outcome, m_record.game.rules()) : QString();
    }
    if (!has(m_part))
        return tr("Step through the game with the arrow keys, or play any move to see what would "
                  "have happened.");
    const ReviewedMove& move = *reviewed();
    if (m_part == Part::Better)
        return CoachText::better(move);
    return m_part == Part::Move ? CoachText::reason(move.played)
                                : CoachText::continuation(move, isSpoken);
}

void ReviewPanel::showGrades()
{
    m_gradesDue.stop();
    std::vector<ReviewedMove> moves;
    moves.reserve(m_grades.size());
    for (const auto& [index, move] : m_grades)
        moves.push_back(move);
    const int graded = static_cast<int>(moves.size());
    const bool complete = graded == m_record.game.moveCount();
    const bool isUnderWay = m_reviewer.isBusy() && !complete; // regrading shows no progress
    const auto turning = decisiveMove(moves);
    for (const auto& [index, move] : m_grades) {
        const QString grade = isMistake(move) ? CoachText::grade(move.played) : QString();
        m_list->setRemark(index + 1, complete && index == turning ? tr("Turning point") : grade,
                          isMistake(move));
    }
    m_graph->setMoves(m_grades);
    m_progress->setValue(graded);
    m_progress->setVisible(isUnderWay);
    m_cancel->setVisible(isUnderWay);
    m_nextMistake->setEnabled(std::ranges::any_of(moves, isMistake));

    QStringList sentences;
    if (const auto result = m_record.game.result())
        sentences << PlayerText::outcome(result->outcome, m_record.lineup)
                  << PlayerText::ending(m_record);
    if (complete)
        sentences << CoachText::turningPoint(moves);
    else
        sentences << (m_reviewer.isBusy() ? tr("Reviewing…") : tr("The review was cancelled."));
    sentences.removeAll(QString());
    if (const QString summary = sentences.join(' '); complete && summary != m_summary->text())
        m_summary->say(summary);
    else
        m_summary->setText(summary);

    if (complete && turning && !m_stepped && !m_analyse->isChecked())
        goTo(*turning + 1);
    else
        showCurrentMove();
}

void ReviewPanel::showCurrentMove()
{
    if (!has(m_part)) // its grade has been revised
        m_part = Part::Move;
    m_list->setCurrentNode(m_node);
    m_caption->setText(caption());
    m_explanation->setText(explanation());
    const bool hasParts = has(Part::WhatFollows) || has(Part::Better);
    for (const auto& [part, button] : m_parts) {
        button->setVisible(hasParts && has(part));
        button->setChecked(part == m_part);
    }
    m_storyOrAnalysis->setCurrentIndex(isAnalysing() ? 1 : 0);
    m_analysis->setPosition(m_onStage && isAnalysing()
                                ? std::optional(m_tree.gameAt(nodeOnBoard()).position())
                                : std::nullopt);
    m_graph->setCurrent(m_tree.mainLineBeside(m_node));
    m_mainLine->setVisible(!m_tree.isOnMainLine(m_node)); // the two share a place
    m_nextMistake->setVisible(m_tree.isOnMainLine(m_node));
    m_retry->setEnabled(m_node != GameTree::root);
    m_play->setIcon(iconOf(m_replay.isActive() ? "pause" : "play"));
    nameIconButton(m_play, m_replay.isActive() ? tr("Pause") : tr("Replay"));
    emit sceneChanged();
}

} // namespace ttt
