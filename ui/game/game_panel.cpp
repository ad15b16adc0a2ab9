#include "ui/game/game_panel.h"

#include "rules/game_text.h"
#include "ui/board/annotations.h"

#include <QVBoxLayout>

namespace ttt {

namespace {

/// Only a human's win is cheered, and only a human's loss is mourned.
Cue cueForEndOf(const GameState& state)
{
    if (!state.winner() || !state.lineup().hasHuman())
        return Cue::Draw;
    if (!state.lineup()[*state.winner()].isHuman())
        return Cue::Loss;
    return state.endsMatch() ? Cue::MatchWin : Cue::Win;
}

} // namespace

GamePanel::GamePanel(GameModel& game, const std::shared_ptr<Knowledge>& knowledge)
    : m_game(game), m_coach(knowledge), m_status(new StatusLine)
{
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addWidget(m_status);
    column->addStretch();

    // What the player asks for.
    connect(m_status, &StatusLine::moveNowRequested, &game, &GameModel::moveNow);
    connect(m_status, &StatusLine::pauseRequested, &game, &GameModel::setPaused);
    connect(m_status, &StatusLine::stepRequested, &game, &GameModel::step);
    connect(m_status, &StatusLine::drawAgreed, &game, &GameModel::agreeToDraw);
    connect(m_status, &StatusLine::hintRequested, this, &GamePanel::requestHint);
    connect(m_status, &StatusLine::playAgainRequested, this, &GamePanel::playAgainRequested);
    connect(m_status, &StatusLine::reviewRequested, this, [this] { emit reviewRequested({}); });

    // What the model answers.
    connect(&game, &GameModel::began, this, &Activity::boardFocusWanted);
    connect(&game, &GameModel::changed, this, &GamePanel::showState);
    connect(&game, &GameModel::movePlayed, m_status, &StatusLine::noteMove);
    connect(&game, &GameModel::moveRefused, m_status, &StatusLine::showRefusal);
    connect(&game, &GameModel::moveRefused, this, &Activity::sceneChanged);
    connect(&game, &GameModel::thinkingProgressed, m_status, &StatusLine::showProgress);
    connect(&game, &GameModel::timeIsShort, m_status, &StatusLine::warnOfTime);
    connect(&game, &GameModel::timeIsShort, this, [this] { emit cued(Cue::ShortOfTime); });
    connect(&game, &GameModel::movePlayed, this, [this] { m_cue = Cue::Move; });
    connect(&game, &GameModel::finished, this, [this] { m_cue = cueForEndOf(m_game.state()); });

    connect(m_status, &StatusLine::starShown, this, [this] {
        if (m_hasEndedHere)
            emit cued(Cue::MatchWin);
    });
    connect(&game, &GameModel::finished, this, [this] { m_hasEndedHere = true; });
    connect(&game, &GameModel::began, this, [this] { m_hasEndedHere = false; });
    connect(&game, &GameModel::began, &m_coach, [this] { m_coach.setPosition({}); });
    connect(&m_coach, &Coach::adviceChanged, this, [this](const Advice& advice) {
        m_advice = advice;
        m_status->setAdvice(advice);
        emit sceneChanged();
    });
}

/// The player has clicked this cell of the board. The model answers with changed(), which comes to
/// showState() below.
void GamePanel::chooseCell(Cell cell)
{
    m_game.play(cell);
}

void GamePanel::setBeside(bool beside)
{
    m_isBeside = beside;
    showMoves();
}

Scene GamePanel::scene() const
{
    const GameState& state = m_game.state();
    Scene scene{.record = state.record,
                .picture = BoardPicture::of(state.position(), state.game().lastMove()),
                .paused = state.paused,
                .showsOpinion = m_advice.values || m_advice.hint};
    scene.picture.annotations = annotationsOf(m_advice);
    scene.picture.annotations.namesCells |= m_status->showsRefusal();
    scene.picture.isDefeat |= state.isOver() && cueForEndOf(state) == Cue::Loss;
    if (state.isHumansTurn())
        scene.pointerMark = state.position().sideToMove();

    using enum Request;
    const bool goesOn = !state.isOver();
    for (const auto& [request, isPossible] :
         {std::pair(Undo, state.undoTarget().has_value()),
          {Redo, goesOn && !state.undoneMoves().empty()},
          {Hint, goesOn && !state.thinking},
          {MoveNow, state.canBeHurried()},
          {Pause, state.isWatched() || state.isOnTheClock() || state.paused},
          {Step, state.isWatched()},
          {Resign, goesOn && state.lineup().hasHuman() && state.game().moveCount() > 0}}) {
        if (isPossible)
            scene.possible.insert(request);
    }
    return scene;
}

void GamePanel::perform(Request request)
{
    switch (request) {
    case Request::Undo: m_game.undo(); break;
    case Request::Redo: m_game.redo(); break;
    case Request::Hint: requestHint(); break;
    case Request::MoveNow: m_game.moveNow(); break;
    case Request::Pause: m_game.setPaused(!m_game.state().paused); break;
    case Request::Step: m_game.step(); break;
    case Request::Resign: m_game.resign(); break;
    }
}

void GamePanel::applySettings(const Settings& settings)
{
    m_status->setThinkingTime(settings.timeControl.thinkingTime);
    m_status->setAnimated(settings.animation);
    m_status->setLessonsTaught(settings.lessonsTaught);
    m_coach.setShowValues(settings.showValues);
    showMoves();
}

void GamePanel::setOnStage(bool onStage)
{
    m_onStage = onStage;
    m_game.setOnHold(!onStage);
}

/// On sceneChanged(), the stage asks for scene() and draws the board from it.
void GamePanel::showState(const GameState& state)
{
    const bool mayAdvise = m_onStage && !state.thinking && !state.isOver();
    m_coach.setPosition(mayAdvise ? std::optional(state.position()) : std::nullopt);
    m_status->setState(state);
    showMoves();
    emit sceneChanged();
    if (m_cue)
        emit cued(*m_cue);
    m_cue.reset();
}

/// A board of nine cells needs no list of its moves.
void GamePanel::showMoves()
{
    const bool isWanted = m_isBeside && !m_game.state().game().rules().hasNumberedCells();
    if (isWanted && !m_moves) {
        m_moves = new MoveList;
        static_cast<QBoxLayout*>(layout())->insertWidget(1, m_moves, 1);
        connect(m_moves, &MoveList::nodeChosen, this,
                [this](GameTree::Node node) { emit reviewRequested(tree().gameAt(node).moves()); });
    }
    if (m_moves)
        m_moves->setVisible(isWanted && !tree().isEmpty());
    if (isWanted) {
        m_moves->setTree(tree());
        m_moves->setCurrentNode(m_game.state().game().moveCount());
    }
}

QString GamePanel::title() const
{
    return GameText::rules(m_game.state().game().rules());
}

void GamePanel::requestHint()
{
    emit boardFocusWanted();
    m_coach.requestHint();
}

RetryPanel* RetryPanel::from(const GameRecord& record, Seed seed,
                             const std::shared_ptr<Knowledge>& knowledge)
{
    const bool playsX = record.game.position().sideToMove() == Mark::X;
    const GameState start{.record = {.game = record.game,
                                     .lineup = playsX ? Lineup() : Lineup().withSidesSwapped(),
                                     .rowsFromTop = record.rowsFromTop},
                          .scored = false};
    auto* model = new GameModel(seed);
    auto* panel = new RetryPanel(model, knowledge);
    connect(panel, &GamePanel::playAgainRequested, model, [model, start] { model->begin(start); });
    model->begin(start);
    return panel;
}

void RetryPanel::applySettings(const Settings& settings)
{
    m_ownGame->setTimeControl(settings.timeControl);
    GamePanel::applySettings(settings);
}

} // namespace ttt
