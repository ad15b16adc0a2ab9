#include "app/cli/search.h"

#include "app/cli/output.h"
#include "app/cli/positions.h"
#include "learn/search/search.h"

namespace ttt::cli {

namespace {

int runSearch(const Arguments& arguments)
{
    QStringList keys;
    for (const Algorithm algorithm : allAlgorithms)
        keys << fromKey(keyOf(algorithm));
    const Algorithm algorithm = allAlgorithms.at(*arguments.choice("algorithm", keys));
    const Limits limits = arguments.limits(timeForAValue);
    return answerEachPosition(arguments, [&](const Position& position) {
        const auto [solution, ms] =
            timed([&] { return textbookSearch(position, algorithm, limits); });
        if (arguments.isSet("json"))
            printJson(solutionToJson(position, solution, ms));
        else
            console::printLine(solutionToText(position, solution, ms));
    });
}

} // namespace

Command searchCommand()
{
    return {.names = {"search"},
            .synopsis = "--algorithm minimax|alphabeta|table|symmetry [--json] [POSITION]",
            .summary = Terminal::tr("Run a textbook search and count the positions it visits."),
            .run = runSearch,
            .options = {"algorithm"},
            .flags = {"json"},
            .required = {"algorithm"},
            .mostWords = 1};
}

} // namespace ttt::cli
