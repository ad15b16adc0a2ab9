#include "app/cli/commands.h"
#include "app/identity.h"
#include "words/language.h"

int main(int argc, char* argv[])
{
    using namespace ttt;
    using namespace ttt::cli;

    const QCoreApplication application(argc, argv);
    identifyAs("tictactoe-cli");
    useLanguageOf(QLocale::system());

    const auto arguments = parseArguments(QCoreApplication::arguments());
    if (!arguments)
        return console::complain(arguments.error());

    switch (arguments->command) {
    case Command::Help: console::printLine(usage()); break;
    case Command::Version: console::printLine("tictactoe-cli " TTT_VERSION); break;
    case Command::Play: return runPlay(*arguments);
    case Command::Move: return runMove(*arguments);
    case Command::Analyse: return runAnalyse(*arguments);
    case Command::Solve: return runSolve(*arguments);
    case Command::Match: return runMatch(*arguments);
    case Command::Review: return runReview(*arguments);
    case Command::Search: return runSearch(*arguments);
    }
    return 0;
}
