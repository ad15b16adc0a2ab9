#pragma once

// Ultimate tic-tac-toe: nine small boards in a large one. A move's place in its small board names
// the small board of the reply. Three won boards in a line win.

#include "rules/kinds.h"
#include "rules/small_board.h"

namespace ttt::ultimate {

inline constexpr Rules usualRules{.width = 9, .height = 9, .kind = GameKind::Ultimate};

/// Which small board a cell is in, and where it lies in that board: both 0 to 8 in reading order.
constexpr int boardOf(Cell cell)
{
    return cell.row / 3 * 3 + cell.column / 3;
}

constexpr int placeOf(Cell cell)
{
    return cell.row % 3 * 3 + cell.column % 3;
}

constexpr Cell cellAt(int board, int place)
{
    return {board % 3 * 3 + place % 3, board / 3 * 3 + place / 3};
}

const KindTraits& traits();

/// The places that `mark` holds in a small board, a bit for each.
unsigned placesOf(const BoardState& state, int board, Mark mark);

} // namespace ttt::ultimate
