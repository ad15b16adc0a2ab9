#pragma once

// The m,n,k games: on a board of m by n cells, k marks in a row end the game. Tic-tac-toe is 3,3,3.
// KindTraits says what each function answers.

#include "rules/kinds.h"

namespace ttt::mnk {

std::optional<RulesError> whyInvalid(const Rules& rules);
std::optional<MoveError> whyIllegal(const BoardState& board, Cell move);
void play(BoardState& board, Cell move);
std::vector<Line> completedLines(const BoardState& board);
bool canBeWon(const BoardState& board);
Features features(const BoardState& board);

/// Whether `mark` on `cell` is, or would be, part of a line.
bool makesLine(const BoardState& board, Cell cell, Mark mark);
bool hasLine(const BoardState& board, Mark mark);
/// Whether some empty cell is open to `mark`.
bool canMove(const BoardState& board, Mark mark);

} // namespace ttt::mnk
