#pragma once

// Plain minimax with distances: the definition of best play, to which the tests hold the engine.
// It looks at the whole game tree, so it suits small positions only.

#include "engine/verdict.h"
#include "rules/position.h"

namespace ttt::testing {

/// How the game ends from `position`, for the side to move.
inline Verdict minimax(const Position& position)
{
    if (position.isTerminal()) {
        if (!position.winner())
            return {Value::Draw};
        return {position.winner() == position.sideToMove() ? Value::Win : Value::Loss};
    }
    Verdict best{Value::Loss, 0}; // worse than any move can be
    for (const Cell move : position.legalMoves())
        best = std::max(best, minimax(position.result(move)).oneMoveEarlier());
    return best;
}

/// How the game ends after `move`, for the side that makes it.
inline Verdict minimaxAfter(const Position& position, Cell move)
{
    return minimax(position.result(move)).oneMoveEarlier();
}

} // namespace ttt::testing
