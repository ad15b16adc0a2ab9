#include "rules/game.h"

namespace ttt {

std::optional<Cell> Game::lastMove() const
{
    return m_moves.empty() ? std::nullopt : std::optional(m_moves.back());
}

Mark Game::sideOfMove(int index) const
{
    return index % 2 == 0 ? m_start.sideToMove() : opponent(m_start.sideToMove());
}

std::optional<Result> Game::result() const
{
    const auto outcome = m_position.outcome();
    return outcome && !m_stopped ? Result{*outcome} : m_stopped;
}

bool Game::isRepeating() const
{
    const auto key = m_position.repetitionKey();
    return key && m_occurrences.contains(*key) && m_occurrences.at(*key) > 1;
}

bool Game::stop(Result result)
{
    const bool fits = result.reason == Ending::DeadPosition
                          ? !result.winner() && m_position.isDead()
                          : result.winner() && result.reason >= Ending::Resignation;
    if (isOver() || !fits)
        return false;
    m_stopped = result;
    return true;
}

void Game::concede(Mark loser, Ending reason)
{
    if (!stop({winFor(opponent(loser)), reason}))
        throw std::logic_error("the game cannot be conceded");
}

std::optional<MoveError> Game::play(Cell move)
{
    if (m_stopped)
        return MoveError::GameOver;
    if (const auto error = m_position.whyIllegal(move))
        return error;
    m_position = m_position.result(move);
    m_moves.push_back(move);
    const auto key = m_position.repetitionKey();
    if (!key)
        return std::nullopt;
    ++m_occurrences[*key];
    if (m_occurrences[*key] == 3) {
        m_position = m_position.drawnByRepetition();
        m_stopped = {Outcome::Draw, Ending::Repetition};
    }
    return std::nullopt;
}

Game Game::after(Cell move) const
{
    Game next = *this;
    const std::optional<MoveError> error = next.play(move);
    if (error)
        throw IllegalMove();
    return next;
}

Game Game::firstMoves(int count) const
{
    Game earlier(m_start);
    for (int i = 0; i < count; ++i)
        static_cast<void>(earlier.play(m_moves.at(i))); // it was legal then
    return earlier;
}

} // namespace ttt
