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
    // A game that was given up goes on from where it stood. After a computer's forfeit that would
    // only ask it again, so the human's last move is taken back.
    const bool wasStopped = isOver() && !position().isTerminal();
    const bool wasForfeited =
        wasStopped && game().result()->reason != Ending::Resignation && winner();
    if (wasStopped && (!wasForfeited || stopsAt(game().moveCount())))
        return game().moveCount();
    for (int count = game().moveCount() - 1; count >= game().moveCount() - ownMoveCount();
         --count) {
        if (stopsAt(count))
            return count;
    }
    return wasStopped ? std::optional(game().moveCount()) : std::nullopt;
}

void GameState::setLineup(const Lineup& lineup)
{
    const bool swaps = lineup.swapped != record.lineup.swapped;
    const Lineup before = swaps ? record.lineup.withSidesSwapped() : record.lineup;
    if (matchBefore && !lineup.playsLike(before))
        matchBefore.emplace();
    else if (matchBefore && swaps)
        std::swap(matchBefore->x, matchBefore->o);
    record.lineup = lineup;
}

} // namespace ttt
