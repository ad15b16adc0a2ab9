#pragma once

// VCF, victory by continuous fours: every move threatens a line, so every answer is forced, until
// a fork. With one answer to each move the search is narrow and goes very deep. It finds nothing in
// misère.

#include "engine/budget.h"
#include "engine/candidate.h"
#include "engine/heuristic/board.h"

namespace ttt::heuristic {

/// Whether the side to move wins by a chain of fours, each in line with the one before. That
/// finds most such wins, at a price that every leaf of a larger search can pay.
bool winsByChainedVcf(Board& board, Budget& budget);

/// Proves the moves that begin the shortest wins by fours, chained or not.
void proveVcfWins(Board& board, Candidates& candidates, Budget& budget);

} // namespace ttt::heuristic
