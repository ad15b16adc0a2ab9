#include "model/game_model.h"

namespace ttt {

GameModel::GameModel(Seed seed, MoveChooser chooser) : m_computer(std::move(chooser), seed)
{
    connect(&m_computer, &ComputerPlayer::moveChosen, this, &GameModel::takeTurn);
    connect(&m_computer, &ComputerPlayer::progressed, this, &GameModel::thinkingProgressed);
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
    else
        takeTurn(move);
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
    m_state.record.help.undo = true;
    m_state.record.finishedAt = {};
    if (const auto before = std::exchange(m_state.finishedBy, std::nullopt))
        m_state.record.help.playersChanged |= !before->playsLike(m_state.lineup());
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
        m_state.record.help.playersChanged = true;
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
        think({.pause = {}, .thinkingTime = m_pace.thinkingTime});
    emit changed(m_state);
}

void GameModel::moveNow()
{
    m_computer.moveNow();
}

void GameModel::noteHint()
{
    if (m_state.isHumansTurn() && !std::exchange(m_state.record.help.hints, true))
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
    if (m_state.isOver()) {
        m_state.record.finishedAt = QDateTime::currentDateTimeUtc();
        emit finished();
    }
    return true;
}

void GameModel::takeTurn(Cell move)
{
    if (apply(move))
        proceed();
}

/// After any change: drops the search for the old state, and starts one if the computer is to move.
void GameModel::proceed()
{
    m_computer.cancel();
    m_state.paused = m_state.paused && !m_state.lineup().hasHuman();
    m_state.thinking = false;
    if (m_state.isComputersTurn() && !m_state.paused)
        think(m_pace);
    emit changed(m_state);
}

void GameModel::think(const Pace& pace)
{
    const Position& position = m_state.position();
    m_state.thinking = true;
    m_computer.think(position, m_state.lineup()[position.sideToMove()].level, pace);
}

} // namespace ttt
