#pragma once

#include "app/cli/command.h"

namespace ttt::cli {

Command perftCommand();

} // namespace ttt::cli
