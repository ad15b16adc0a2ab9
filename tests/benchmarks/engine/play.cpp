// How well the levels play. See docs/performance.md.

#include "tests/engine/play.h"
#include "tests/benchmarks/report.h"
#include "tests/support/kinds.h"

using namespace ttt;
using namespace ttt::testing;
using namespace std::chrono_literals;

namespace {

std::string toText(const Tally& tally)
{
    return std::to_string(tally.wins) + "-" + std::to_string(tally.draws) + "-" +
           std::to_string(tally.losses);
}

void printMatch(const Match& match)
{
    const auto [asX, asO] = resultsOf(match, 1);
    printRow(nameOf(match.rules), keyOf(match.level), keyOf(match.rival), toText(asX), toText(asO));
}

void playLadders()
{
    printRow("board, line", "level", "against", "as X", "as O");
    printMatch({{}, Level::Perfect, Level::Random, 2'000});
    for (const Rules& preset : offeredRules()) {
        if (preset.kind != &mnkKind || preset == fiveInARowRules)
            continue; // see kinds.cpp and five.cpp
        const Rules rules = preset;
        for (const Level level : {Level::Easy, Level::Medium, Level::Hard, Level::Perfect}) {
            const int gamesOnLargerBoards = level == Level::Perfect ? 50 : 500;
            const int games = rules.cellCount() == 9 ? 2'000 : gamesOnLargerBoards;
            const Limits limits{.time = playsExactly(rules) ? defaultThinkingTime : 100ms};
            printMatch({rules, level, levelBelow(level), games, limits});
        }
    }
}

} // namespace

int main(int argc, char* argv[])
{
    return runParts({argv, argv + argc},
                    {{"ladder", "Each level against the one below (won-drawn-lost)", playLadders}});
}
