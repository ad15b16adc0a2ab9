#pragma once

#include "engine/budget.h"
#include "games/ultimate/search/fast_board.h"

namespace ttt::ultimate {

struct QuickestWins {
    int plies = 0;
    std::vector<Move> moves{}; ///< All that win so soon. None if the budget ran out first.
};

/// The side to move can force a win. Unlike the network's search, this leaves no move out.
QuickestWins quickestWins(const FastBoard& board, Budget& budget);

/// Best play after a move that wins in `plies` more and no fewer. It stops short if the budget runs
/// out.
std::vector<Cell> lineToTheWin(FastBoard board, int plies, Budget& budget);

} // namespace ttt::ultimate
