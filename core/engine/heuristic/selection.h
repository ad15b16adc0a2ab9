#pragma once

#include "engine/heuristic/board.h"

namespace ttt::heuristic {

struct Selection {
    std::vector<Index> moves; ///< The most promising first. None makes a line.
    /// Every move left out is known to lose. Only then does losing with these prove a loss.
    bool isComplete = false;
};

/// Whether the opponent threatens a fork, which leaves few moves worth a look.
bool facesFork(const Board& board);

/// The moves to search: all the answers to a fork, or else the `width` most promising.
/// The position has no plain verdict and no forced block.
Selection selectMoves(const Board& board, int width);

} // namespace ttt::heuristic
