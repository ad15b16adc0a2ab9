#pragma once

#include "classroom/minimax/state.h"

namespace ttt::textbook {

/// The side to move, then a character for each cell. In a tree of numbers, the node's name.
using TableKey = std::string;

/// Different for every position.
TableKey plainKey(const State& state);

/// The same for a position and all its rotations and reflections, which have the same value.
TableKey symmetricKey(const State& state);

} // namespace ttt::textbook
