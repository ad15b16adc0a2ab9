#pragma once

// Players as the command line names them.

#include "app/cli/arguments.h"
#include "players/computer_player.h"

namespace ttt::cli {

/// Perfect if the option is not given.
Level levelIn(const Arguments& arguments, const QString& option);
/// From --x and --o; by default a human against Perfect.
Lineup lineupIn(const Arguments& arguments, bool humansPlay);

} // namespace ttt::cli
