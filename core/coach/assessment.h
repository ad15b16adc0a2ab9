#pragma once

#include "engine/engine.h"

namespace ttt {

/// What the engine makes of a position so far.
struct Assessment {
    MoveAnalysis bestMove{};
    std::optional<Value> value{}; ///< For the side to move, once it is proven.
    std::vector<Cell> bestLine{};
    bool isFinal = false;
};

/// Gives the position `time`, and as much again to the line that follows. The game is not over.
Assessment assess(Position position, std::chrono::milliseconds time, const std::stop_token& stop);

} // namespace ttt
