#pragma once

#include "players/computer_player.h"

namespace ttt {

/// A program that reads a position on a line and prints a cell on a line. It is started anew for
/// each move, and has `Limits::time` to answer.
ComputerPlayer outsideProgram(const QStringList& command);

} // namespace ttt
