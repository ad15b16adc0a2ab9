#pragma once

// Monte Carlo tree search as textbooks give it (UCT), using nothing but Position. It is here to be
// read, and as the baseline that the engine in mcts.h is measured against.

#include "engine/engine.h"

namespace ttt {

struct UctChoice {
    Cell move;
    std::uint64_t playouts = 0;
};

/// The game is not over, and every way of playing on must end.
UctChoice plainUct(const Position& position, Seed seed, const Limits& limits);

} // namespace ttt
