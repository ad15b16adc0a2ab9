#include "classroom/minimax/plain_minimax.h"

#include <algorithm>

// The observer only watches: the algorithm is whole without it.

namespace ttt::textbook {

int PlainMinimax::value(const State& state)
{
    return state.isMax() ? maxValue(state) : minValue(state);
}

int PlainMinimax::maxValue(const State& state)
{
    m_observer.enters(state, {});
    if (m_horizon.isLeaf(state))
        return m_observer.returning(m_horizon.score(state), Exit::Leaf);

    int best = -infinity;
    for (const Move move : m_order.moves(state)) {
        m_observer.tries(move);
        best = std::max(best, minValue(state.result(move)));
        m_observer.backsUp(best, {});
    }
    return m_observer.returning(best, Exit::AllMovesTried);
}

int PlainMinimax::minValue(const State& state)
{
    m_observer.enters(state, {});
    if (m_horizon.isLeaf(state))
        return m_observer.returning(m_horizon.score(state), Exit::Leaf);

    int best = +infinity;
    for (const Move move : m_order.moves(state)) {
        m_observer.tries(move);
        best = std::min(best, maxValue(state.result(move)));
        m_observer.backsUp(best, {});
    }
    return m_observer.returning(best, Exit::AllMovesTried);
}

} // namespace ttt::textbook
