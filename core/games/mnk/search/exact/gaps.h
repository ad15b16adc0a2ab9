#pragma once

#include "engine/transposition_table.h"
#include "games/mnk/search/exact/bitboard.h"

#include <vector>

namespace ttt::exact {

/// The empty cells of a line that one side can still complete.
struct Gap {
    Bitboard squares;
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

    /// After their owner marks `square`, which must not fill a gap.
    Gaps afterOwnMark(Square square) const;
    /// After the other side takes `squares`.
    Gaps without(Bitboard squares) const;
    /// After the other side makes sure of one of the two squares in `pair`.
    Gaps withoutThoseHolding(Bitboard pair) const;
    /// Those that can be filled in so many moves.
    Gaps within(int moves) const;

    /// The squares of all gaps no larger than `size`. For size 1, the squares that make a line.
    Bitboard squaresWithin(int size) const;
    /// The squares that would leave two different ways to make a line on the next move.
    Bitboard forks() const;
    /// The squares on which the other side stops every fork at once.
    Bitboard forkDefences() const;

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
