#include "engine/minimax.h"

#include <algorithm>

namespace ttt {

Verdict minimax(const Position& position)
{
    if (position.isTerminal()) {
        if (!position.winner())
            return {Value::Draw};
        return {position.winner() == position.sideToMove() ? Value::Win : Value::Loss};
    }

    Verdict best{Value::Loss, 0}; // worse than any move can be
    for (const Cell move : position.legalMoves())
        best = std::max(best, minimaxAfter(position, move));
    return best;
}

Verdict minimaxAfter(const Position& position, Cell move)
{
    // The opponent moves next, and what is good for them is bad for us.
    return minimax(position.result(move)).oneMoveEarlier();
}

} // namespace ttt
