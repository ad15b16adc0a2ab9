#pragma once

#include "engine/engine.h"

namespace ttt {

/// Three to five random moves from `start`, near the centre, after which a short search finds the
/// chances about even. Empty if many tries give none.
std::optional<Position> balancedOpening(const Position& start, Random& random);

} // namespace ttt
