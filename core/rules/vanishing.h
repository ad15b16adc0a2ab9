#pragma once

// Vanishing tic-tac-toe: a player's fourth mark removes their oldest, before lines are looked for.

#include "rules/kinds.h"

namespace ttt::vanishing {

inline constexpr Rules usualRules{.kind = GameKind::Vanishing};
inline constexpr int mostMarks = 6; ///< Three a side.

const KindTraits& traits();

/// The mark that `side` loses with its next move, if it has three.
std::optional<Cell> nextToGo(const BoardState& board, Mark side);

} // namespace ttt::vanishing
