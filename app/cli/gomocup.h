#pragma once

#include "app/cli/command.h"

namespace ttt::cli {

Command gomocupCommand();

} // namespace ttt::cli
