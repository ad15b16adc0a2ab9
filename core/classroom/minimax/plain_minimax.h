#pragma once

#include "classroom/minimax/horizon.h"
#include "classroom/minimax/move_order.h"
#include "classroom/minimax/observer.h"

namespace ttt::textbook {

/// Tries every move in every position. X takes the highest value it finds, and O the lowest. The
/// observer only watches: the algorithm is whole without it.
inline int minimax(const State& state, const Horizon& horizon, MoveOrder& order, Observer& observer)
{
    observer.enters(state, {});
    if (horizon.isLeaf(state))
        return observer.returning(horizon.score(state), Exit::Leaf);

    int best = state.isMax() ? -infinity : +infinity;
    for (const Move move : order.moves(state)) {
        observer.tries(move);
        const int value = minimax(state.result(move), horizon, order, observer);
        best = state.isMax() ? std::max(best, value) : std::min(best, value);
        observer.backsUp(best, {});
    }
    return observer.returning(best, Exit::AllMovesTried);
}

} // namespace ttt::textbook
