#pragma once

#include "app/cli/command.h"

namespace ttt::cli {

Command searchCommand();

} // namespace ttt::cli
