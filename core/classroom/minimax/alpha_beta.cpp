#include "classroom/minimax/alpha_beta.h"

#include <algorithm>

namespace ttt::textbook {

int AlphaBeta::value(const State& state)
{
    return state.isMax() ? maxValue(state, -infinity, +infinity)
                         : minValue(state, -infinity, +infinity);
}

int AlphaBeta::maxValue(const State& state, int alpha, int beta)
{
    m_observer.enters(state, {alpha, beta});
    if (m_horizon.isLeaf(state))
        return m_observer.returning(m_horizon.score(state), Exit::Leaf);

    int best = -infinity;
    for (const Move move : m_order.moves(state)) {
        m_observer.tries(move);
        best = std::max(best, minValue(state.result(move), alpha, beta));
        alpha = std::max(alpha, best);
        m_observer.backsUp(best, {alpha, beta});
        if (alpha >= beta) // O does at least as well elsewhere, so need never come here
            return m_observer.returning(best, Exit::Cut);
    }
    return m_observer.returning(best, Exit::AllMovesTried);
}

int AlphaBeta::minValue(const State& state, int alpha, int beta)
{
    m_observer.enters(state, {alpha, beta});
    if (m_horizon.isLeaf(state))
        return m_observer.returning(m_horizon.score(state), Exit::Leaf);

    int best = +infinity;
    for (const Move move : m_order.moves(state)) {
        m_observer.tries(move);
        best = std::min(best, maxValue(state.result(move), alpha, beta));
        beta = std::min(beta, best);
        m_observer.backsUp(best, {alpha, beta});
        if (alpha >= beta) // X does at least as well elsewhere, so need never come here
            return m_observer.returning(best, Exit::Cut);
    }
    return m_observer.returning(best, Exit::AllMovesTried);
}

} // namespace ttt::textbook
