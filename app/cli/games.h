#pragma once

// The commands that play whole games.

#include "app/cli/command.h"

namespace ttt::cli {

Command playCommand();

} // namespace ttt::cli
