// How well the levels play. See docs/performance.md.

#include "tests/engine/play.h"
#include "tests/benchmarks/engine/plain_player.h"
#include "tests/benchmarks/report.h"

#include <algorithm>

using namespace ttt;
using namespace ttt::testing;
using namespace std::chrono_literals;

namespace {

std::string textOf(const Tally& tally)
{
    return std::to_string(tally.wins) + "-" + std::to_string(tally.draws) + "-" +
           std::to_string(tally.losses);
}

void printMatch(const Match& match)
{
    const auto [asX, asO] = resultsOf(match, 1);
    printRow(nameOf(match.rules), keyOf(match.level), keyOf(match.rival), textOf(asX), textOf(asO));
}

void playLadders()
{
    printRow("board, line", "level", "against", "as X", "as O");
    printMatch({{}, Level::Perfect, Level::Random, 2'000});
    for (const Preset preset : allPresets) {
        if (rulesOf(preset).kind != GameKind::Mnk)
            continue; // see kinds.cpp
        const Rules rules = rulesOf(preset);
        for (const Level level : {Level::Easy, Level::Medium, Level::Hard, Level::Perfect}) {
            const int gamesOnLargerBoards = level == Level::Perfect ? 50 : 500;
            const int games = rules.cellCount() == 9 ? 2'000 : gamesOnLargerBoards;
            const Limits limits{.time = playsExactly(rules) ? defaultThinkingTime : 100ms};
            printMatch({rules, level, levelBelow(level), games, limits});
        }
    }
}

/// Four marks at random in the middle of the board, which a short search finds about level.
Position balancedOpening(Random& random)
{
    for (;;) {
        Position position(rulesOf(Preset::FiveInARow));
        while (position.markCount() < 4) {
            const Cell cell{4 + random.below(7), 4 + random.below(7)};
            if (!position.at(cell))
                position = position.result(cell);
        }
        const Analysis analysis = analyse(position, {.time = {}, .nodes = 20'000});
        const auto best = std::ranges::max(analysis.moves, {}, &MoveAnalysis::estimate);
        if (!analysis.value && best.estimate && std::abs(*best.estimate) <= 20)
            return position;
    }
}

void playPlainAlphaBeta()
{
    Random openings(1);
    Random random(2);
    const Player engine = playerAt(Level::Perfect, random, {.time = 100ms});
    PerMark<Tally> results;
    for (int pair = 0; pair < 50; ++pair) {
        const Position opening = balancedOpening(openings);
        for (const Mark mark : bothMarks)
            results[mark].play(opening, mark, engine, plainAlphaBetaMove);
    }
    printRow("as X", "as O");
    printRow(textOf(results.x), textOf(results.o));
}

} // namespace

int main(int argc, char* argv[])
{
    return runParts({argv, argv + argc},
                    {{"ladder", "Each level against the one below (won-drawn-lost)", playLadders},
                     {"five", "15x15 at 100 ms a move against plain alpha-beta (won-drawn-lost)",
                      playPlainAlphaBeta}});
}
