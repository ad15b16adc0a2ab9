#pragma once

// The m,n,k games: on a board of m by n cells, k marks in a row end the game. Tic-tac-toe is 3,3,3.

#include "rules/kinds.h"

namespace ttt::mnk {

const KindTraits& traits();

/// Whether `mark` on `cell` is, or would be, part of a line.
bool makesLine(const BoardState& board, Cell cell, Mark mark);
bool hasLine(const BoardState& board, Mark mark);
/// The lines of the side that is not to move, each at its full length.
std::vector<Line> linesOfLastMover(const BoardState& board);
/// Whether some empty cell is open to `mark`.
bool canMove(const BoardState& board, Mark mark);

} // namespace ttt::mnk
