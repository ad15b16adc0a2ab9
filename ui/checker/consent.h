#pragma once

#include "players/program.h"

#include <functional>

class QWidget;

namespace ttt {

/// Says that the program will be run with the user's rights, and calls `agreed` if they agree.
/// It asks once for each file or command while the application runs.
void askBeforeRunning(QWidget* parent, const Program& program, const std::function<void()>& agreed);

} // namespace ttt
