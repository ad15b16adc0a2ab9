#include "games/mnk/search/exact/survey.h"

namespace ttt::exact {

void Survey::add(const Gaps& gaps, int importance)
{
    for (const Gap gap : gaps) {
        m_live |= gap.squares;
        const int weight = importance * weightOf(gap);
        m_totalWeight += weight;
        for (const Square square : gap.squares) {
            m_weights[square] += weight;
            m_companions[square] &= gap.squares;
        }
    }
}

MoveOrder Survey::worthTrying(Bitboard candidates) const
{
    candidates &= m_live;
    MoveOrder order;
    for (const Square square : candidates) {
        // Twins dominate each other. Dropping a square at once leaves the last of them standing.
        if ((m_companions[square] & candidates).hasSeveral())
            candidates -= Bitboard::only(square);
        else
            order.add(square, m_weights[square]);
    }
    return order;
}

Bitboard Survey::twins() const
{
    Bitboard twins;
    for (const Square square : m_live) {
        // All of a square's companions lie in its gaps. Those of its own weight lie in no others.
        for (const Square other : m_companions[square].above(square)) {
            if (m_weights[other] == m_weights[square])
                twins |= Bitboard::only(square) | Bitboard::only(other);
        }
    }
    return twins;
}

} // namespace ttt::exact
