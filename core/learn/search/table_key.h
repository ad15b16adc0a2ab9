#pragma once

#include "rules/position.h"

#include <string>

namespace ttt::textbook {

/// A character for each cell. The marks also say whose turn it is, so nothing more is needed.
using TableKey = std::string;

/// Different for every position.
TableKey plainKey(const Position& position);

/// The same for a position and all its rotations and reflections, which have the same value.
TableKey symmetricKey(const Position& position);

} // namespace ttt::textbook
