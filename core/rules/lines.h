#pragma once

// Lines of marks, for any game that is won or lost by one.

#include "rules/board_state.h"

#include <algorithm>

namespace ttt {

/// Whether `mark` on `cell` is, or would be, part of a line.
bool makesLine(const BoardState& board, Cell cell, Mark mark);
bool hasLine(const BoardState& board, Mark mark);
/// The lines of the side that is not to move, each at its full length.
std::vector<Line> linesOfLastMover(const BoardState& board);

/// The lines of any 3×3 board, with a bit for each place. In octal, each digit is a row.
inline constexpr std::array<unsigned, 8> lineMasks{0007, 0070, 0700, 0111, 0222, 0444, 0421, 0124};

constexpr bool holdsLine(unsigned long places)
{
    return std::ranges::any_of(lineMasks,
                               [places](unsigned line) { return (places & line) == line; });
}

} // namespace ttt
