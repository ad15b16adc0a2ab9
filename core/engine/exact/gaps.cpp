#include "engine/exact/gaps.h"

namespace ttt::exact {

namespace {

bool includesAnyOf(Gap gap, std::span<const Gap> others)
{
    return std::ranges::any_of(others,
                               [gap](Gap other) { return gap.spots.includes(other.spots); });
}

} // namespace

void Gaps::add(Gap gap)
{
    if (includesAnyOf(gap, m_gaps))
        return;
    std::erase_if(m_gaps, [gap](Gap other) { return other.spots.includes(gap.spots); });
    m_gaps.push_back(gap);
}

Gaps Gaps::afterOwnMark(Spot spot) const
{
    Gaps next;
    next.m_gaps.reserve(m_gaps.size());
    for (const Gap gap : m_gaps) {
        if (gap.spots.contains(spot))
            next.m_gaps.push_back({gap.spots - Spots::only(spot), gap.size - 1});
    }
    // Only a gap that has just shrunk can have come to lie inside another.
    const std::span<const Gap> shrunk = next.m_gaps;
    for (const Gap gap : m_gaps) {
        if (!gap.spots.contains(spot) && !includesAnyOf(gap, shrunk))
            next.m_gaps.push_back(gap);
    }
    return next;
}

template <typename Predicate>
Gaps Gaps::filtered(Predicate keeps) const
{
    // Copying every gap and counting only those kept avoids a branch that cannot be predicted.
    Gaps next = *this;
    std::size_t count = 0;
    for (const Gap gap : m_gaps) {
        next.m_gaps[count] = gap;
        count += keeps(gap) ? 1 : 0;
    }
    next.m_gaps.resize(count);
    return next;
}

Gaps Gaps::without(Spots spots) const
{
    return filtered([spots](Gap gap) { return !gap.spots.meets(spots); });
}

Gaps Gaps::withoutThoseHolding(Spots pair) const
{
    return filtered([pair](Gap gap) { return !gap.spots.includes(pair); });
}

Gaps Gaps::within(int moves) const
{
    return filtered([moves](Gap gap) { return gap.size <= moves; });
}

Spots Gaps::spotsWithin(int size) const
{
    Spots spots;
    for (const Gap gap : m_gaps)
        spots |= gap.size <= size ? gap.spots : Spots();
    return spots;
}

Spots Gaps::forks() const
{
    Spots once;
    Spots twice;
    for (const Gap gap : m_gaps) {
        const Spots pair = gap.size == 2 ? gap.spots : Spots();
        twice |= once & pair;
        once |= pair;
    }
    return twice;
}

Spots Gaps::forkDefences() const
{
    Spots defences = Spots::all();
    for (const Spot fork : forks()) {
        Spots involved;
        int prongs = 0;
        for (const Gap gap : m_gaps) {
            if (gap.size == 2 && gap.spots.contains(fork)) {
                involved |= gap.spots;
                ++prongs;
            }
        }
        defences &= prongs == 2 ? involved : Spots::only(fork);
    }
    return defences;
}

Key Gaps::key() const
{
    Key key = 0; // A sum, so that the order of the gaps does not matter.
    for (const Gap gap : m_gaps)
        key += scrambled(gap.spots.bits());
    return key;
}

} // namespace ttt::exact
