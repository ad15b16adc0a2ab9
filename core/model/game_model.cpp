#include "model/game_model.h"

namespace ttt {

GameModel::GameModel(Seed seed, Seating seating) : m_computer(std::move(seating), seed)
{
    connect(&m_computer, &ComputerTurn::replied, this, &GameModel::takeReply);
    connect(&m_computer, &ComputerTurn::progressed, this, &GameModel::thinkingProgressed);
}

void GameModel::begin(const GameState& state)
{
    m_state = state;
    emit began();
    proceed();
}

void GameModel::play(Cell move)
{
    if (m_state.isComputersTurn())
        emit moveRefused(move, m_state.position().whyIllegal(move));
    else if (apply(move))
        proceed();
}

void GameModel::undo()
{
    const auto target = m_state.undoTarget();
    if (!target)
        return;
    const bool wasOver = m_state.isOver();
    const std::vector<Cell>& moves = m_state.game().moves();
    m_state.undoneMoves.insert(m_state.undoneMoves.begin(), moves.begin() + *target, moves.end());
    m_state.record.game = m_state.game().firstMoves(*target);
    m_state.record.assistance.undo = true;
    m_state.record.finishedAt = {};
    if (const auto before = std::exchange(m_state.finishedBy, std::nullopt))
        m_state.record.assistance.playersChanged |= !before->playsLike(m_state.lineup());
    m_state.paused = true; // or two computers would play the move again at once
    if (wasOver)
        emit reopened();
    proceed();
}

void GameModel::redo()
{
    if (m_state.undoneMoves.empty())
        return;
    while (!m_state.undoneMoves.empty() && apply(m_state.undoneMoves.front())) {
        if (m_state.stopsAt(m_state.game().moveCount()))
            break;
    }
    proceed();
}

void GameModel::setLineup(const Lineup& lineup)
{
    const Lineup before = std::exchange(m_state.record.lineup, lineup);
    if (before == lineup)
        return;
    if (m_state.isOver() && !m_state.finishedBy)
        m_state.finishedBy = before;
    if (m_state.isOver() || before.playsLike(lineup)) {
        emit changed(m_state); // a new name need not disturb a search
        return;
    }
    if (m_state.game().moveCount() > 0 || !m_state.undoneMoves.empty())
        m_state.record.assistance.playersChanged = true;
    proceed();
}

void GameModel::setPaused(bool paused)
{
    if (m_state.lineup().hasHuman() || paused == m_state.paused)
        return;
    m_state.paused = paused;
    proceed();
}

void GameModel::step()
{
    if (!m_state.isWatched())
        return;
    m_state.paused = true;
    if (!m_state.thinking)
        think({.pause = {}, .thinkingTime = m_timeControl.thinkingTime});
    emit changed(m_state);
}

void GameModel::moveNow()
{
    m_computer.hurry();
}

void GameModel::noteHint()
{
    if (m_state.isHumansTurn() && !std::exchange(m_state.record.assistance.hints, true))
        emit changed(m_state);
}

/// Every move comes through here, whoever chose it.
bool GameModel::apply(Cell move)
{
    const Mark side = m_state.position().sideToMove();
    if (const auto error = m_state.record.game.play(move)) {
        emit moveRefused(move, error);
        return false;
    }
    std::vector<Cell>& undone = m_state.undoneMoves;
    if (!undone.empty() && undone.front() == move)
        undone.erase(undone.begin());
    else
        undone.clear();

    emit movePlayed(side, move);
    if (m_state.isOver())
        finish();
    return true;
}

void GameModel::takeReply(const Reply& reply)
{
    if (reply) {
        apply(*reply);
    } else {
        m_state.record.game.concede(m_state.position().sideToMove(), reply.error().reason);
        finish();
    }
    proceed();
}

void GameModel::finish()
{
    m_state.record.finishedAt = QDateTime::currentDateTimeUtc();
    emit finished();
}

/// After any change: drops the search for the old state, and starts one if the computer is to move.
void GameModel::proceed()
{
    m_computer.cancel();
    m_state.paused = m_state.paused && !m_state.lineup().hasHuman();
    m_state.thinking = false;
    if (m_state.isComputersTurn() && !m_state.paused)
        think(m_timeControl);
    emit changed(m_state);
}

void GameModel::think(const TimeControl& timeControl)
{
    const Position& position = m_state.position();
    m_state.thinking = true;
    m_computer.start(m_state.lineup()[position.sideToMove()], position, timeControl);
}

} // namespace ttt
