#pragma once

#include "engine/engine.h"
#include "rules/game.h"

namespace ttt {

/// A few random moves from `start`, near the centre, after which a short search finds the chances
/// about even. It mostly takes a few tenths of a second. Empty if it is stopped, or if many tries
/// give none, as on boards where every opening is soon decided.
std::optional<Game> balancedOpening(const Position& start, Random& random,
                                    const std::stop_token& stop = {});

} // namespace ttt
