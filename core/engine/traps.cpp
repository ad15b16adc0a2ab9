#include "engine/traps.h"

#include "engine/minimax.h"

#include <algorithm>

namespace ttt::classic {

namespace {

/// A chance of 1. Every number of moves divides it, so chances stay whole numbers.
constexpr int certain = 8 * 7 * 6 * 5 * 4 * 3 * 2;

/// +1 if X wins, -1 if O does, and 0 for a draw. Not asking how soon lets alpha-beta skip far more.
int resultOf(const Position& position)
{
    return std::clamp(minimax(position, toTheEnd, -1, +1), -1, +1);
}

BestMoves trickiest(const Position& position, const std::vector<Cell>& moves, int replies);

/// The chance that the side to move, playing at random, gives away its win or its draw within
/// `replies` moves, while the other keeps setting traps.
int chanceOfMistake(const Position& position, int replies)
{
    if (position.isTerminal() || replies == 0)
        return 0;
    const int result = resultOf(position);
    const std::vector<Cell> moves = position.legalMoves();
    int sum = 0;
    for (const Cell move : moves) {
        const Position next = position.result(move);
        if (resultOf(next) != result)
            sum += certain;
        else if (replies > 1 && !next.isTerminal())
            sum += trickiest(next, bestMoves(next, toTheEnd).moves, replies - 1).score;
    }
    return sum / static_cast<int>(moves.size());
}

BestMoves trickiest(const Position& position, const std::vector<Cell>& moves, int replies)
{
    BestMoves best;
    for (const Cell move : moves)
        best.consider(move, chanceOfMistake(position.result(move), replies));
    return best;
}

/// A trap that is set at once catches careful players most often, and one for the move after
/// catches careless ones. Half of all first moves set none, so that games differ.
int repliesToTrap(const Position& position, Random& random)
{
    if (position.markCount() == 0)
        return random.chance(50) ? 0 : 1;
    return random.chance(25) ? 1 : 2;
}

} // namespace

std::vector<Cell> trickiestMoves(const Position& position, const std::vector<Cell>& moves,
                                 Random& random)
{
    return trickiest(position, moves, repliesToTrap(position, random)).moves;
}

} // namespace ttt::classic
