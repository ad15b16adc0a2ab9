#pragma once

#include "app/cli/command.h"

namespace ttt::cli {

Command matchCommand();

} // namespace ttt::cli
