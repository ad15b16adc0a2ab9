#include "games/mnk/search/exact/gaps.h"

namespace ttt::exact {

namespace {

bool includesAnyOf(Gap gap, std::span<const Gap> others)
{
    return std::ranges::any_of(others,
                               [gap](Gap other) { return gap.squares.includes(other.squares); });
}

} // namespace

void Gaps::add(Gap gap)
{
    if (includesAnyOf(gap, m_gaps))
        return;
    std::erase_if(m_gaps, [gap](Gap other) { return other.squares.includes(gap.squares); });
    m_gaps.push_back(gap);
}

Gaps Gaps::afterOwnMark(Square square) const
{
    Gaps next;
    next.m_gaps.reserve(m_gaps.size());
    for (const Gap gap : m_gaps) {
        if (gap.squares.contains(square))
            next.m_gaps.push_back({gap.squares - Bitboard::only(square), gap.size - 1});
    }
    // Only a gap that has just shrunk can have come to lie inside another.
    const std::span<const Gap> shrunk = next.m_gaps;
    for (const Gap gap : m_gaps) {
        if (!gap.squares.contains(square) && !includesAnyOf(gap, shrunk))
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

Gaps Gaps::without(Bitboard squares) const
{
    return filtered([squares](Gap gap) { return !gap.squares.meets(squares); });
}

Gaps Gaps::withoutThoseHolding(Bitboard pair) const
{
    return filtered([pair](Gap gap) { return !gap.squares.includes(pair); });
}

Gaps Gaps::within(int moves) const
{
    return filtered([moves](Gap gap) { return gap.size <= moves; });
}

Bitboard Gaps::squaresWithin(int size) const
{
    Bitboard squares;
    for (const Gap gap : m_gaps)
        squares |= gap.size <= size ? gap.squares : Bitboard();
    return squares;
}

Bitboard Gaps::forks() const
{
    Bitboard once;
    Bitboard twice;
    for (const Gap gap : m_gaps) {
        const Bitboard pair = gap.size == 2 ? gap.squares : Bitboard();
        twice |= once & pair;
        once |= pair;
    }
    return twice;
}

Bitboard Gaps::forkDefences() const
{
    Bitboard defences = Bitboard::all();
    for (const Square fork : forks()) {
        Bitboard involved;
        int prongs = 0;
        for (const Gap gap : m_gaps) {
            if (gap.size == 2 && gap.squares.contains(fork)) {
                involved |= gap.squares;
                ++prongs;
            }
        }
        defences &= prongs == 2 ? involved : Bitboard::only(fork);
    }
    return defences;
}

Key Gaps::key() const
{
    Key key = 0; // A sum, so that the order of the gaps does not matter.
    for (const Gap gap : m_gaps)
        key += scrambled(gap.squares.bits());
    return key;
}

} // namespace ttt::exact
