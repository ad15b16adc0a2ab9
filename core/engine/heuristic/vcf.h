#pragma once

// VCF, victory by continuous fours: every move threatens a line, so every answer is forced, until
// a fork. With one answer to each move the search is narrow and goes very deep.

#include "engine/budget.h"
#include "engine/heuristic/board.h"

namespace ttt::heuristic {

struct Vcf {
    Index firstMove = 0;
    int plies = 0;
};

/// A win for the side to move by a chain of fours, each in line with the one before. That finds
/// most wins by fours, at a price that every leaf of a larger search can pay. The position has no
/// plain verdict and no forced block. There is none in misère.
std::optional<Vcf> findVcf(Board& board, Budget& budget);

} // namespace ttt::heuristic
