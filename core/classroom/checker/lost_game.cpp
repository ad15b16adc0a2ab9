#include "classroom/checker/lost_game.h"

#include "classroom/checker/solved_game.h"

#include <queue>
#include <set>

namespace ttt::check {

namespace {

/// Breadth-first search.
std::optional<Game> shortestLossAs(Mark side, const Position& start, const MovesByCode& moves)
{
    std::queue<Game> waiting({Game(start)});
    std::set<int> seen;
    for (; !waiting.empty(); waiting.pop()) {
        const Position position = waiting.front().position();
        if (position.winner() == opponent(side))
            return waiting.front();
        const int code = SolvedGame::codeOf(position);
        if (!seen.insert(code).second)
            continue;
        for (const Cell move : position.legalMoves()) {
            Game next = waiting.front();
            const bool isPlayed =
                position.sideToMove() != side || (moves.contains(code) && moves.at(code) == move);
            if (isPlayed && !next.play(move))
                waiting.push(next);
        }
    }
    return std::nullopt;
}

} // namespace

std::optional<Game> shortestLoss(const Position& start, PerMark<bool> sides,
                                 const MovesByCode& moves)
{
    std::optional<Game> shortest;
    for (const Mark side : bothMarks) {
        const auto game = sides[side] ? shortestLossAs(side, start, moves) : std::nullopt;
        if (game && (!shortest || game->moveCount() < shortest->moveCount()))
            shortest = game;
    }
    return shortest;
}

} // namespace ttt::check
