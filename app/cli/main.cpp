#include "app/cli/commands.h"
#include "app/identity.h"
#include "words/language.h"

#include <iostream>

namespace {

using namespace ttt;
using namespace ttt::cli;

int run(const Arguments& arguments)
{
    switch (arguments.command) {
    case Command::Help: console::printLine(usage()); break;
    case Command::Version: console::printLine("tictactoe-cli " TTT_VERSION); break;
    case Command::Play: return runPlay(arguments);
    case Command::Move: return runMove(arguments);
    case Command::Analyse: return runAnalyse(arguments);
    case Command::Solve: return runSolve(arguments);
    case Command::Match: return runMatch(arguments);
    case Command::Review: return runReview(arguments);
    case Command::Search: return runSearch(arguments);
    }
    return 0;
}

} // namespace

int main(int argc, char* argv[])
{
    try {
        const QCoreApplication application(argc, argv);
        identifyAs("tictactoe-cli");
        useLanguageOf(QLocale::system());
        const auto arguments = parseArguments(QCoreApplication::arguments());
        return arguments ? run(*arguments) : console::complain(arguments.error());
    } catch (const std::exception& failure) { // such as running out of memory
        std::cerr << "tictactoe-cli: " << failure.what() << '\n';
        return 1;
    }
}
