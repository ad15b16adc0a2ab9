#include "model/game_state.h"

namespace ttt {

std::optional<Mark> GameState::winner() const
{
    return isOver() ? game().result()->winner() : std::nullopt;
}

std::optional<PerMark<int>> GameState::match() const
{
    auto wins = matchBefore;
    if (wins && winner())
        ++(*wins)[*winner()];
    return wins;
}

bool GameState::stopsAt(int moveCount) const
{
    return !lineup().hasHuman() || lineup()[game().sideOfMove(moveCount)].isHuman();
}

std::optional<int> GameState::undoTarget() const
{
    // A game that was given up goes on from where it stood.
    if (isOver() && !position().isTerminal())
        return game().moveCount();
    for (int count = game().moveCount() - 1; count >= 0; --count) {
        if (stopsAt(count))
            return count;
    }
    return std::nullopt;
}

std::vector<Cell> GameState::wholeLine() const
{
    std::vector<Cell> line = game().moves();
    line.insert(line.end(), undoneMoves.begin(), undoneMoves.end());
    return line;
}

} // namespace ttt
