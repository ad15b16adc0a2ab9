#pragma once

#include "engine/exact/spots.h"
#include "engine/table.h"

#include <vector>

namespace ttt::exact {

/// The empty cells of a line that one side can still complete.
struct Gap {
    Spots spots;
    int size = 0;
};

/// All of one side's ways to make a line, which is all that matters about its marks.
///
///     x x . .      With three in a row, X's gaps in this row are {c1} and {c1, d1}.
///
/// No gap includes another: the smaller would always be filled first, so {c1, d1} is left out.
class Gaps {
public:
    void add(Gap gap);

    /// After their owner marks `spot`, which must not fill a gap.
    Gaps afterOwnMark(Spot spot) const;
    /// After the other side takes `spots`.
    Gaps without(Spots spots) const;
    /// After the other side makes sure of one of the two spots in `pair`.
    Gaps withoutThoseHolding(Spots pair) const;
    /// Those that can be filled in so many moves.
    Gaps within(int moves) const;

    /// The spots of all gaps no larger than `size`. For size 1, the spots that make a line.
    Spots spotsWithin(int size) const;
    /// The spots that would leave two different ways to make a line on the next move.
    Spots forks() const;
    /// The spots on which the other side stops every fork at once.
    Spots forkDefences() const;

    Key key() const;
    bool isEmpty() const { return m_gaps.empty(); }
    auto begin() const { return m_gaps.begin(); }
    auto end() const { return m_gaps.end(); }

private:
    template <typename Predicate>
    Gaps filtered(Predicate keeps) const;

    std::vector<Gap> m_gaps;
};

} // namespace ttt::exact
