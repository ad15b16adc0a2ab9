#pragma once

#include "rules/position.h"

namespace ttt::testing {

/// The yardstick for large boards: alpha-beta four plies deep over the cells next to a mark. A
/// position scores, for each line that only one side has entered, ten times more for each mark.
/// It shares no code with the engine. The board is not empty, and the rules are not misère.
Cell plainAlphaBetaMove(const Position& position);

} // namespace ttt::testing
