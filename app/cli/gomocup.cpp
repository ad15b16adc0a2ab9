#include "app/cli/arguments.h"

#include "app/cli/output.h"
#include "app/cli/players.h"
#include "players/gomocup_brain.h"

namespace ttt::cli {

namespace {

int runGomocup(const Arguments& arguments)
{
    // Tournaments allow one core.
    GomocupBrain brain({.version = TTT_VERSION,
                        .level = levelIn(arguments, "level"),
                        .seed = arguments.seed(),
                        .time = *arguments.limits().time,
                        .threads = arguments.limits().threads.value_or(1)});
    while (!brain.hasEnded()) {
        const auto line = console::readLine();
        if (!line)
            break;
        if (const auto reply = brain.hear(*line))
            console::printLine(*reply);
    }
    return 0;
}

} // namespace

Command gomocupCommand()
{
    return {.names = {"gomocup"},
            .synopsis = "[--level LEVEL] [--seed N]",
            .summary = Terminal::tr("Play five in a row as an engine, under the Gomocup protocol."),
            .run = runGomocup,
            .options = {"level", "seed"}};
}

} // namespace ttt::cli
