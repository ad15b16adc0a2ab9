#pragma once

// Plays typed moves, and works out on the way what their numbers mean.

#include "formats/move_scanner.h"

namespace ttt {

/// The moves without the bare numbers that count them, if they have such numbers.
std::optional<TypedMoves> withoutCounting(const TypedMoves& moves);

/// The side of the smallest square board that could hold the moves.
int sideToHold(const TypedMoves& moves);

/// Plays them from `start`, through the rules. `countFrom` is for numbers that do not show
/// whether they start at 0 or at 1.
Expected<Game, NotationError> play(const TypedMoves& moves, const Position& start,
                                   std::optional<int> countFrom);

} // namespace ttt
