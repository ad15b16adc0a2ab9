#pragma once

#include "app/cli/command.h"

namespace ttt::cli {

Command puzzleCommand();

} // namespace ttt::cli
