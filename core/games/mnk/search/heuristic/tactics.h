#pragma once

// What can be read off the board, or found by following forced moves alone.

#include "engine/budget.h"
#include "games/mnk/search/candidate.h"
#include "games/mnk/search/heuristic/board.h"

namespace ttt::heuristic {

/// How far firstLook() can see: far enough for the opponent's fork. In misère, one ply less.
inline constexpr int tacticalHorizon = 4;

/// The verdict for the side to move if it wins or loses within three plies (in misère, two). Under
/// renju some wins in three are not seen.
std::optional<Verdict> plainVerdict(const Board& board);

/// The cell on which the side to move must block a line, if there is one. None in misère.
/// It may be forbidden, but not in a position with a legal move and no plain verdict.
std::optional<Index> forcedBlock(const Board& board);

/// Every legal move with its static score, settled if it wins or loses within `plies`. It takes
/// one node a move and ignores the limits, so no answer ever misses a win in one or a block.
Candidates firstLook(Board& board, int plies, Budget& budget);

/// Victory by continuous fours: every move threatens a line, so every answer is forced, until a
/// fork. With one answer to each move the search is narrow and goes very deep.
struct Vcf {
    Index firstMove = 0;
    int plies = 0;
};

/// A win for the side to move by a chain of fours, each in line with the one before. That finds
/// most wins by fours, at a price that every leaf of a larger search can pay. The position has no
/// plain verdict and no forced block. There is none in misère.
std::optional<Vcf> findVcf(Board& board, Budget& budget);

} // namespace ttt::heuristic
