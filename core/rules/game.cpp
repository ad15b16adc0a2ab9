#include "rules/game.h"

namespace ttt {

std::optional<Cell> Game::lastMove() const
{
    return m_moves.empty() ? std::nullopt : std::optional(m_moves.back());
}

std::optional<MoveError> Game::play(Cell move)
{
    if (const auto error = m_position.whyIllegal(move))
        return error;
    m_position = m_position.result(move);
    m_moves.push_back(move);
    return std::nullopt;
}

Game Game::firstMoves(int count) const
{
    Game earlier(m_start);
    for (int i = 0; i < count; ++i) {
        earlier.m_moves.push_back(m_moves.at(i));
        earlier.m_position = earlier.m_position.result(m_moves.at(i));
    }
    return earlier;
}

} // namespace ttt
