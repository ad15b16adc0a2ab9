#include "app/cli/arguments.h"
#include "app/common/console.h"
#include "app/common/identity.h"
#include "model/language.h"

#include <QFileInfo>

#include <iostream>

namespace {

using namespace ttt;
using namespace ttt::cli;

int run(QStringList commandLine)
{
    // Gomocup managers run an engine by such a name, with no arguments.
    if (QFileInfo(commandLine.first()).fileName().startsWith("pbrain-", Qt::CaseInsensitive))
        commandLine.insert(1, "gomocup");
    const std::vector commands{playCommand(),  moveCommand(),   analyseCommand(), solveCommand(),
                               matchCommand(), reviewCommand(), puzzleCommand(),  searchCommand(),
                               checkCommand(), perftCommand(),  gomocupCommand()};
    try {
        const Arguments arguments(commandLine, commands);
        if (const Command* command = arguments.command())
            return command->run(arguments);
        console::printLine(arguments.isSet("help") ? Arguments::usage(commands)
                                                   : "tictactoe-cli " TTT_VERSION);
        return 0;
    } catch (const Refusal& refusal) {
        return console::complain(refusal.message);
    }
}

} // namespace

int main(int argc, char* argv[])
{
    try {
        const QCoreApplication application(argc, argv);
        identifyAs("tictactoe-cli");
        useLanguageOf(systemLocale());
        return run(QCoreApplication::arguments());
    } catch (const std::exception& failure) { // such as no memory, or nowhere to write
        std::cerr << "tictactoe-cli: " << failure.what() << '\n';
        return 1;
    }
}
