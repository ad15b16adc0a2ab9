#include "engine/exact/survey.h"

namespace ttt::exact {

void Survey::add(const Gaps& gaps, int importance)
{
    for (const Gap gap : gaps) {
        m_live |= gap.spots;
        const int weight = importance * weightOf(gap);
        m_totalWeight += weight;
        for (const Spot spot : gap.spots) {
            m_weights[spot] += weight;
            m_companions[spot] &= gap.spots;
        }
    }
}

MoveOrder Survey::worthTrying(Spots candidates) const
{
    candidates &= m_live;
    MoveOrder order;
    for (const Spot spot : candidates) {
        // Twins dominate each other. Dropping a spot at once leaves the last of them standing.
        if ((m_companions[spot] & candidates).hasSeveral())
            candidates -= Spots::only(spot);
        else
            order.add(spot, m_weights[spot]);
    }
    return order;
}

Spots Survey::twins() const
{
    Spots twins;
    for (const Spot spot : m_live) {
        for (const Spot other : m_companions[spot] - Spots::only(spot)) {
            if (m_companions[other].contains(spot))
                twins |= Spots::only(spot);
        }
    }
    return twins;
}

} // namespace ttt::exact
