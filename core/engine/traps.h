#pragma once

// To minimax all drawing moves are equal, but some leave a person more ways to go wrong than
// others.

#include "engine/random.h"
#include "rules/position.h"

namespace ttt::classic {

/// Those of the equally good `moves` that set the best traps.
std::vector<Cell> trickiestMoves(const Position& position, const std::vector<Cell>& moves,
                                 Random& random);

} // namespace ttt::classic
