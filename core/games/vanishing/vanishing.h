#pragma once

// Vanishing tic-tac-toe: a player's fourth mark removes their oldest, before lines are looked for.

#include "rules/kind.h"

namespace ttt {
extern const Kind vanishingKind;
}

namespace ttt::vanishing {

inline constexpr Rules usualRules{.kind = &vanishingKind};
/// Three a side. BoardState::extra holds the cell of each, by Rules::indexOf(), the oldest first.
inline constexpr int mostMarks = 6;

/// The mark that `side` loses with its next move, if it has three.
std::optional<Cell> nextToGo(const BoardState& board, Mark side);

// The other parts of the Kind.
const Searcher& searcher();
IdeaTable ideas(const Position& position);
const KindText& words();

} // namespace ttt::vanishing
