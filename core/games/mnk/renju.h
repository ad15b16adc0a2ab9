#pragma once

// Renju is five in a row in which X, who plays Black and starts, wins only with exactly five and
// has forbidden points. This is the rule as written; the engine's faster test is held to it.

#include "rules/board_state.h"

namespace ttt::renju {

/// Why X may not play on the empty cell `move`: an overline, a double four or a double three.
/// Empty if X may. It does not matter whose turn it is.
std::optional<MoveError> whyForbidden(const BoardState& board, Cell move);

/// The one cell on which O would make five, if X may not block there and has no five first.
std::optional<Cell> forbiddenBlock(const BoardState& board);

} // namespace ttt::renju
