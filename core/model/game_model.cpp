#include "model/game_model.h"

#include "engine/openings.h"

namespace ttt {

GameModel::GameModel(Seed seed, PlayerFactory makePlayer)
    : m_random(seed), m_computer(std::move(makePlayer), m_random.nextSeed())
{
    connect(&m_computer, &ComputerTurn::replied, this, &GameModel::takeReply);
    connect(&m_computer, &ComputerTurn::progressed, this, &GameModel::thinkingProgressed);
    connect(&m_timekeeper, &Timekeeper::ticked, this, &GameModel::checkClock);
}

void GameModel::begin(const GameState& state)
{
    m_timekeeper.setRunning(false);
    m_state = state;
    m_state.tree = state.tree.withMainLine(state.game());
    m_state.paused = state.paused || state.isOnTheClock(); // the player may not be ready
    if (state.awaitsOpening())
        findOpening();
    else
        m_openingFinder.cancel();
    m_computer.endGame();
    m_computer.keepOnly(state.lineup());
    emit began();
    proceed();
}

void GameModel::play(Cell move)
{
    const std::optional<MoveError> whyIllegal = m_state.position().whyIllegal(move);
    if (whyIllegal || !m_state.isHumansTurn()) {
        emit moveRefused(move, whyIllegal);
        return;
    }
    m_state.hasMovesToLose = true;
    m_state.paused = false;
    apply(move);
    proceed();
}

void GameModel::addVariation(const std::vector<Cell>& line)
{
    const GameTree before = m_state.tree;
    m_state.tree.add(GameTree::root, line);
    if (m_state.tree == before)
        return;
    m_state.hasMovesToLose = true;
    emit changed(m_state);
}

void GameModel::undo()
{
    const auto target = m_state.undoTarget();
    if (!target)
        return;
    const bool wasResigned =
        m_state.isOver() && m_state.game().result()->reason == Ending::Resignation;
    if (m_state.isOver()) {
        emit reopening();
        m_state.hasMovesToLose |= m_state.scored && m_state.lineup().hasHuman();
        m_state.historyId = QUuid();
        m_state.forfeitDetail.clear();
    }
    setGame(m_state.game().firstMoves(*target));
    m_state.record.assistance.undo = true;
    m_state.record.finishedAt = {};
    m_state.paused = m_state.isComputersTurn() && !wasResigned; // or it would do the same again
    proceed();
}

void GameModel::redo()
{
    if (m_state.undoneMoves().empty() || m_state.isOver())
        return;
    for (const Cell move : m_state.undoneMoves()) {
        apply(move);
        if (m_state.isOver() || m_state.stopsAt(m_state.game().moveCount()))
            break;
    }
    proceed();
}

void GameModel::setLineup(const Lineup& lineup)
{
    if (m_state.isOver() || lineup == m_state.lineup())
        return;
    const bool onlyRenames = lineup.playsLike(m_state.lineup());
    m_state.setLineup(lineup);
    if (onlyRenames) {
        emit changed(m_state); // a new name need not disturb a search
        return;
    }
    m_computer.keepOnly(lineup);
    if (m_state.ownMoveCount() > 0 || !m_state.undoneMoves().empty())
        m_state.record.assistance.playersChanged = true;
    m_state.paused = m_state.paused && !lineup.hasHuman();
    proceed();
}

void GameModel::resign()
{
    if (m_state.isOver() || !m_state.lineup().hasHuman())
        return;
    const Mark side = m_state.position().sideToMove();
    m_state.record.game.concede(m_state.isHumansTurn() ? side : opponent(side),
                                Ending::Resignation);
    finish();
    proceed();
}

void GameModel::agreeToDraw()
{
    if (!m_state.record.game.stop({Outcome::Draw, Ending::DeadPosition}))
        return;
    finish();
    proceed();
}

void GameModel::setPaused(bool paused)
{
    if (paused == m_state.paused)
        return;
    m_state.paused = paused;
    proceed();
}

void GameModel::setOnHold(bool onHold)
{
    if (onHold == m_onHold)
        return;
    m_onHold = onHold;
    proceed();
}

void GameModel::setInView(bool inView)
{
    if (inView == m_isInView)
        return;
    m_isInView = inView;
    runClock();
    if (m_state.isOnTheClock())
        emit changed(m_state);
}

void GameModel::step()
{
    if (!m_state.isWatched() || m_state.playerToMove().isAbsent())
        return;
    m_state.paused = true;
    if (!m_state.thinking)
        think({.pause = {}, .thinkingTime = m_timeControl.thinkingTime});
    emit changed(m_state);
}

void GameModel::moveNow()
{
    if (m_state.canBeHurried())
        m_computer.hurry();
}

void GameModel::noteHelp()
{
    if (!m_state.canBeHelped())
        return;
    m_state.record.assistance.hints = true;
    emit changed(m_state);
}

/// Every move of the game comes through here, whoever chose it. It is legal.
void GameModel::apply(Cell move)
{
    const Mark side = m_state.position().sideToMove();
    setGame(m_state.game().after(move));
    assignHistoryId();
    emit movePlayed(side, move);
    if (m_state.isOver())
        finish();
}

void GameModel::setGame(const Game& game)
{
    chargeTime();
    if (m_state.clock)
        m_state.clock->startMove(game.moveCount());
    m_hasWarned = false;
    m_state.tree = m_state.tree.withMainLine(game);
    m_state.record.game = game;
}

void GameModel::takeReply(const Reply& reply)
{
    if (reply) {
        apply(*reply);
    } else {
        m_state.record.game.concede(m_state.position().sideToMove(), reply.error().reason);
        m_state.forfeitDetail = reply.error().detail;
        finish();
    }
    proceed();
}

/// A game has its id from its first move on, so that it still counts only once if it is resumed
/// from an out-of-date file.
void GameModel::assignHistoryId()
{
    if (m_state.scored && m_state.historyId.isNull())
        m_state.historyId = QUuid::createUuid();
}

void GameModel::finish()
{
    assignHistoryId();
    m_state.record.finishedAt = QDateTime::currentDateTimeUtc();
    if (m_state.scored)
        m_state.hasMovesToLose = false;
    m_computer.endGame();
    emit finished();
}

/// After any change: drops the search for the old state, and starts one if the computer is to move.
void GameModel::proceed()
{
    m_computer.cancel();
    m_state.paused = m_state.paused && m_state.canBePaused();
    m_state.thinking = false;
    if (m_state.isComputersTurn() && !m_state.paused && !m_onHold &&
        !m_state.playerToMove().isAbsent())
        think(m_timeControl);
    runClock();
    emit changed(m_state);
}

void GameModel::think(TimeControl timeControl)
{
    if (m_state.clock) {
        const Clock::Duration allowance = m_state.clock->allowance(m_state.game());
        timeControl = {std::min(timeControl.pause, allowance),
                       std::min(timeControl.thinkingTime, allowance)};
    }
    m_state.thinking = true;
    m_computer.start(m_state.playerToMove(), m_state.game(), timeControl);
}

/// If these rules have no balanced opening, the game begins from the empty board after all.
void GameModel::findOpening()
{
    m_openingFinder.start(
        [start = m_state.position(), seed = m_random.nextSeed()](const Worker::Job& job) {
            Random random(seed);
            return balancedOpening(start, random, job.stop);
        },
        [this](const std::optional<Game>& opening) {
            if (opening) {
                m_state.opening->length = opening->moveCount();
                setGame(*opening);
            } else {
                m_state.opening.reset();
            }
            proceed();
        });
}

void GameModel::runClock()
{
    chargeTime();
    m_timekeeper.setRunning(m_state.isOnTheClock() && !m_state.paused && !m_onHold && m_isInView &&
                            !m_state.playerToMove().isAbsent());
}

/// Charges the time that has passed to the side whose turn it is.
void GameModel::chargeTime()
{
    const Clock::Duration elapsed = m_timekeeper.takeElapsed();
    if (m_state.clock)
        m_state.clock->spent.back() += elapsed;
}

void GameModel::checkClock()
{
    chargeTime();
    const Clock& clock = *m_state.clock;
    const Mark side = m_state.position().sideToMove();
    const Clock::Duration left = clock.left(m_state.game(), side);
    emit clockTicked();
    if (left == Clock::Duration()) {
        m_state.record.game.concede(side, Ending::TimeOut);
        finish();
        proceed();
    } else if (m_state.isComputersTurn() && clock.spent.back() >= clock.allowance(m_state.game())) {
        moveNow();
    } else if (m_state.isHumansTurn() && clock.isShort(m_state.game(), side) && !m_hasWarned) {
        m_hasWarned = true;
        emit timeIsShort(left);
    }
}

} // namespace ttt
