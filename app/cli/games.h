#pragma once

// The commands that play whole games.

#include "app/cli/command.h"
#include "rules/position.h"

namespace ttt::cli {

Command playCommand();

/// Asks until the answer is a legal move. Empty if the player leaves.
std::optional<Cell> askHuman(const Position& position);

} // namespace ttt::cli
