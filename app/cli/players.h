#pragma once

// Players as the command line names them.

#include "app/cli/arguments.h"
#include "players/computer_player.h"

namespace ttt::cli {

/// Perfect if the option is not given.
Level levelIn(const Arguments& arguments, const QString& option);
/// From --x and --o; by default a human against Perfect.
Lineup lineupIn(const Arguments& arguments, bool humansPlay);
/// A program is started at once, and refused if it is not there or has nothing to play with.
ComputerPlayer seatIn(const Arguments& arguments, const Player& player);

/// For showing a program's own words, which must not be able to steer the terminal.
QString withoutControls(QString text);

} // namespace ttt::cli
