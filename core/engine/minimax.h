#pragma once

// Plain minimax: the definition of best play. It looks at the whole game tree, so it suits small
// positions only. The tests hold the fast engine (engine.h) to it.

#include "engine/verdict.h"
#include "rules/position.h"

namespace ttt {

/// How the game ends from `position`, for the side to move.
Verdict minimax(const Position& position);

/// How the game ends after `move`, for the side that makes it.
Verdict minimaxAfter(const Position& position, Cell move);

} // namespace ttt
