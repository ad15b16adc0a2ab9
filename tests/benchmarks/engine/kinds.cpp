// The engines of Ultimate and Vanishing.
// Usage: bench_kinds [speed | memory | ladder | top | equal | rival]

#include "tests/support/kinds.h"
#include "classroom/checker/learner_player.h"
#include "games/ultimate/ultimate.h"
#include "games/vanishing/search/retrograde.h"
#include "games/vanishing/vanishing.h"
#include "rules/game.h"
#include "tests/benchmarks/engine/matches.h"
#include "tests/engine/play.h"
#include "tests/support/plain_uct.h"

#include <QCoreApplication>

#include <sys/resource.h>

using namespace ttt;
using namespace ttt::testing;
using namespace std::chrono_literals;

namespace {

const Position ultimateStart(ultimate::usualRules);
const Limits quick{.time = 100ms, .threads = 1};

/// The first player's share of the points, moving first in every other game.
void printTally(const std::string& name, const Rules& rules, int games,
                const testing::Mover& player, const testing::Mover& rival)
{
    Tally tally;
    for (int game = 0; game < games; ++game)
        tally.play(Position(rules), bothMarks.at(game % 2), player, rival);
    printRow(name, tally.wins, tally.draws, tally.losses,
             (tally.wins + tally.draws / 2.0) * 100 / games);
}

void speed()
{
    const auto median = [](const std::function<double()>& measure) {
        std::array<double, 5> figures{};
        std::ranges::generate(figures, measure);
        std::ranges::sort(figures);
        return figures[2];
    };
    printRow("search", "nodes in 1 s");
    printRow("plain UCT", median([] { return plainUct(ultimateStart, 1, {}).playouts; }));
    printRow("one thread", median([] { return solve(ultimateStart, {.threads = 1}).nodes; }));
    printRow("Vanishing, ms", median([] {
                 const Stopwatch stopwatch;
                 const vanishing::RetrogradeTable table;
                 return stopwatch.milliseconds();
             }));
}

void memory()
{
    printRow("seconds", "nodes", "peak MB");
    for (const auto time : {1s, 10s, 60s}) {
        const Solution solution = solve(ultimateStart, {.time = time});
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        printRow(time.count(), solution.nodes, usage.ru_maxrss * 1024 / 1e6);
    }
}

void printStep(const Rules& preset, Level level, int games)
{
    Random random(1);
    const Level below = allLevels.at(static_cast<std::size_t>(level) - 1);
    printTally(std::string(keyOf(level)), preset, games, playerAt(level, random, quick),
               playerAt(below, random, quick));
}

void ladder()
{
    printRow("Vanishing", "won", "drawn", "lost", "score, %");
    for (const Level level : std::span(allLevels).subspan(1))
        printStep(vanishing::usualRules, level, 4'000);
    printRow("Ultimate");
    for (const Level level : {Level::Easy, Level::Medium, Level::Hard})
        printStep(ultimate::usualRules, level, 1'000);
}

void top()
{
    printStep(ultimate::usualRules, Level::Perfect, 50);
}

void againstPlainUct()
{
    Random random(1);
    const testing::Mover plain = [&](const Position& position) {
        return plainUct(position, random.nextSeed(), quick).move;
    };
    printRow("", "won", "drawn", "lost", "score, %");
    printTally("the top level", ultimateStart.rules(), 50, playerAt(Level::Perfect, random, quick),
               plain);
}

void againstRival()
{
    playRival(mostBoardsRules,
              [](const QString& command) { return playerFor(LearnerProgram::named(command)); });
}

} // namespace

int main(int argc, char* argv[])
try {
    const QCoreApplication application(argc, argv);
    return runParts({argv, static_cast<std::size_t>(argc)},
                    {{"speed", "From the empty board, median of 5", speed},
                     {"memory", "Ultimate on all cores", memory},
                     {"ladder", "Each level against the one below", ladder},
                     {"top", "Ultimate's top level, at 100 ms, against Hard", top},
                     {"equal", "Against plain UCT, 100 ms each", againstPlainUct},
                     {"rival", "Ultimate, by most boards, against a program", againstRival}});
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
