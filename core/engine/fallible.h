#pragma once

#include "engine/engine.h"

namespace ttt {

/// The move of Easy, Medium or Hard. They search for a moment at most, so they need no limits.
Cell fallibleMove(const Position& position, Level level, Random& random,
                  const std::stop_token& stop);

} // namespace ttt
