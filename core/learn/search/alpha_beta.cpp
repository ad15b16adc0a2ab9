#include "learn/search/alpha_beta.h"

#include <algorithm>

namespace ttt::textbook {

int AlphaBeta::value(const Position& position)
{
    return position.sideToMove() == Mark::X ? maxValue(position, -infinity, +infinity)
                                            : minValue(position, -infinity, +infinity);
}

int AlphaBeta::maxValue(const Position& position, int alpha, int beta)
{
    m_observer.enters(position, {alpha, beta});
    if (m_horizon.isLeaf(position))
        return m_observer.returning(position.utility(), Exit::Leaf);

    int best = -infinity;
    for (const Cell move : position.legalMoves()) {
        m_observer.tries(move);
        best = std::max(best, minValue(position.result(move), alpha, beta));
        alpha = std::max(alpha, best);
        m_observer.backsUp(best, {alpha, beta});
        if (alpha >= beta) // O does at least as well elsewhere, so need never come here
            return m_observer.returning(best, Exit::Cut);
    }
    return m_observer.returning(best, Exit::AllMovesTried);
}

int AlphaBeta::minValue(const Position& position, int alpha, int beta)
{
    m_observer.enters(position, {alpha, beta});
    if (m_horizon.isLeaf(position))
        return m_observer.returning(position.utility(), Exit::Leaf);

    int best = +infinity;
    for (const Cell move : position.legalMoves()) {
        m_observer.tries(move);
        best = std::min(best, maxValue(position.result(move), alpha, beta));
        beta = std::min(beta, best);
        m_observer.backsUp(best, {alpha, beta});
        if (alpha >= beta) // X does at least as well elsewhere, so need never come here
            return m_observer.returning(best, Exit::Cut);
    }
    return m_observer.returning(best, Exit::AllMovesTried);
}

} // namespace ttt::textbook
