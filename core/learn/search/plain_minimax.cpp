#include "learn/search/plain_minimax.h"

#include <algorithm>

// The observer only watches: the algorithm is whole without it.

namespace ttt::textbook {

int PlainMinimax::value(const Position& position)
{
    return position.sideToMove() == Mark::X ? maxValue(position) : minValue(position);
}

int PlainMinimax::maxValue(const Position& position)
{
    m_observer.enters(position, {});
    if (m_horizon.isLeaf(position))
        return m_observer.returning(position.utility(), Exit::Leaf);

    int best = -infinity;
    for (const Cell move : position.legalMoves()) {
        m_observer.tries(move);
        best = std::max(best, minValue(position.result(move)));
        m_observer.backsUp(best, {});
    }
    return m_observer.returning(best, Exit::AllMovesTried);
}

int PlainMinimax::minValue(const Position& position)
{
    m_observer.enters(position, {});
    if (m_horizon.isLeaf(position))
        return m_observer.returning(position.utility(), Exit::Leaf);

    int best = +infinity;
    for (const Cell move : position.legalMoves()) {
        m_observer.tries(move);
        best = std::min(best, maxValue(position.result(move)));
        m_observer.backsUp(best, {});
    }
    return m_observer.returning(best, Exit::AllMovesTried);
}

} // namespace ttt::textbook
