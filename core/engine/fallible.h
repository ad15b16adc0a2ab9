#pragma once

#include "engine/engine.h"

namespace ttt {

/// The move of Easy, Medium or Hard. They do not search, so they need no limits.
Cell fallibleMove(const Position& position, Level level, Random& random);

} // namespace ttt
