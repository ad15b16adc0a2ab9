#pragma once

// What can be read off the board without a search.

#include "engine/budget.h"
#include "engine/candidate.h"
#include "engine/heuristic/board.h"

namespace ttt::heuristic {

/// How far firstLook() can see: far enough for the opponent's fork. In misère, one ply less.
inline constexpr int tacticalHorizon = 4;

/// The verdict for the side to move if it wins or loses within three plies (in misère, two).
std::optional<Verdict> plainVerdict(const Board& board);

/// The cell on which the side to move must block a line, if there is one. None in misère.
std::optional<Index> forcedBlock(const Board& board);

/// Every legal move with its looks, settled if it wins or loses within `plies`. It takes
/// one node a move and ignores the limits, so no answer ever misses a win in one or a block.
Candidates firstLook(Board& board, int plies, Budget& budget);

} // namespace ttt::heuristic
