#pragma once

#include "app/cli/command.h"

namespace ttt::cli {

Command checkCommand();

} // namespace ttt::cli
