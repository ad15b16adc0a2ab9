#pragma once

// Plays typed moves, and works out on the way what their numbers mean.

#include "formats/typed_moves.h"

namespace ttt {

/// The moves without the bare numbers that count them, if they have such numbers.
std::optional<TypedMoves> withoutCounting(const TypedMoves& moves);

/// Moves that name no board are on a small one, unless they reach beyond a side this long.
constexpr int largestSmallSide = 6;
/// The board of five in a row for such moves. Empty for those that a small board could hold.
std::optional<RuleChoices::Size> boardToHold(const TypedMoves& moves);

/// Plays them from `start`, through the rules. `countFrom` is for numbers that do not show
/// whether they start at 0 or at 1.
Expected<Game, NotationError> play(const TypedMoves& moves, const Position& start,
                                   std::optional<int> countFrom);

} // namespace ttt
