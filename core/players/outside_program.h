#pragma once

#include "players/computer_player.h"
#include "players/gomocup_engine.h"
#include "players/running_program.h"

namespace ttt {

/// Seats a program, which runs for as long as the result lives. It has its own time for each move,
/// and takes no notice of `Limits::time`.
ComputerPlayer outsideProgram(std::shared_ptr<RunningProgram> program);

/// The same for an engine, which is told `Limits::time`.
ComputerPlayer outsideProgram(std::shared_ptr<GomocupEngine> engine);

/// Either of them; a program gets timeForAProgram. Nothing is started before the first move.
ComputerPlayer outsideProgram(const Program& program);

} // namespace ttt
