#include "players/computer_player.h"

#include "engine/memory.h"
#include "players/outside_program.h"
#include "rules/notation.h"

namespace ttt {

namespace {

ComputerPlayer builtIn(Level level)
{
    return [level, memory = std::make_shared<Memory>()](const Position& position, Seed seed,
                                                        Limits limits) -> Reply {
        limits.memory = memory;
        // With less than its default time, Perfect might not be.
        if (limits.time && playsExactly(position.rules()))
            limits.time = std::max(*limits.time, defaultThinkingTime);
        return chooseMove(position, level, seed, limits);
    };
}

} // namespace

ComputerPlayer seat(const Player& player)
{
    return player.kind == PlayerKind::Program ? outsideProgram(Program::of(player))
                                              : builtIn(player.level);
}

Reply askForMove(const ComputerPlayer& player, const Position& position, Seed seed,
                 const Limits& limits)
{
    try {
        Reply reply = player(position, seed, limits);
        if (reply && position.whyIllegal(*reply))
            return Forfeit{Ending::IllegalMove, QString::fromStdString(toText(*reply))};
        return reply;
    } catch (const std::exception& failure) {
        return Forfeit{Ending::Crash, QString::fromUtf8(failure.what())};
    }
}

} // namespace ttt
