#pragma once

#include "app/cli/command.h"

namespace ttt::cli {

Command reviewCommand();

} // namespace ttt::cli
