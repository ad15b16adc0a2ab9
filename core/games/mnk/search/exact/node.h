#pragma once

#include "games/mnk/search/exact/gaps.h"
#include "games/mnk/search/exact/symmetry.h"

namespace ttt::exact {

/// A position without a line, as the exact search sees it.
struct Node {
    /// `position` is unfinished and has at most maxSquares empty cells; `symmetries` are its own.
    static Node root(const Position& position, const std::vector<Mapping>& symmetries);

    /// `move` must not make a line.
    Node after(Square move) const;
    /// Equal for positions that leave the same game to play, even if their marks differ.
    Key key() const;

    /// Where the side to move would make a line.
    Bitboard completions() const { return gaps[mover].squaresWithin(1); }

    PerMark<Gaps> gaps;
    Bitboard empty;
    int emptyCount = 0;
    Mark mover = Mark::X;
    Symmetry symmetry;
};

} // namespace ttt::exact
