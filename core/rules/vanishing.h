#pragma once

// Vanishing tic-tac-toe: a player's fourth mark removes their oldest, before lines are looked for.
// KindTraits says what each function answers.

#include "rules/kinds.h"

namespace ttt::vanishing {

inline constexpr Rules usualRules{.kind = GameKind::Vanishing};
inline constexpr int mostMarks = 6; ///< Three a side.

std::optional<RulesError> whyInvalid(const Rules& rules);
std::optional<MoveError> whyIllegal(const BoardState& board, Cell move);
void play(BoardState& board, Cell move);
bool canBeWon(const BoardState& board);
Features features(const BoardState& board);
std::uint32_t repetitionKey(const BoardState& board);

/// The mark that `side` loses with its next move, if it has three.
std::optional<Cell> nextToGo(const BoardState& board, Mark side);

} // namespace ttt::vanishing
