// The engines of Ultimate and Vanishing.
// Usage: bench_kinds [speed | memory | ladder | top | equal | tenfold]

#include "classroom/minimax/plain_uct.h"
#include "engine/vanishing/retrograde.h"
#include "rules/game.h"
#include "tests/benchmarks/report.h"
#include "tests/engine/play.h"

#include <sys/resource.h>

using namespace ttt;
using namespace ttt::testing;
using namespace std::chrono_literals;

namespace {

const Position ultimateStart(rulesOf(Preset::Ultimate));
const Limits quick{.time = 100ms, .threads = 1};

/// The first player's share of the points, moving first in every other game.
void printMatch(const std::string& name, const Rules& rules, int games, const Player& player,
                const Player& rival)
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
    printRow("search", "playouts in 1 s");
    printRow("plain UCT", median([] { return plainUct(ultimateStart, 1, {}).playouts; }));
    for (const int threads : {1, 2})
        printRow(std::to_string(threads) + " thread(s)",
                 median([=] { return solve(ultimateStart, {.threads = threads}).nodes; }));
    printRow("Vanishing, ms", median([] {
                 const Stopwatch stopwatch;
                 const vanishing::RetrogradeTable table;
                 return stopwatch.milliseconds();
             }));
}

void memory()
{
    printRow("seconds", "playouts", "peak MB");
    for (const auto time : {1s, 10s, 60s}) {
        const Solution solution = solve(ultimateStart, {.time = time});
        rusage usage{};
        getrusage(RUSAGE_SELF, &usage);
        printRow(time.count(), solution.nodes, usage.ru_maxrss * 1024 / 1e6);
    }
}

void printStep(Preset preset, Level level, int games)
{
    Random random(1);
    const Level below = allLevels.at(static_cast<std::size_t>(level) - 1);
    printMatch(std::string(keyOf(level)), rulesOf(preset), games, playerAt(level, random, quick),
               playerAt(below, random, quick));
}

void ladder()
{
    printRow("Vanishing", "won", "drawn", "lost", "score, %");
    for (const Level level : std::span(allLevels).subspan(1))
        printStep(Preset::Vanishing, level, 4'000);
    printRow("Ultimate");
    for (const Level level : {Level::Easy, Level::Medium, Level::Hard})
        printStep(Preset::Ultimate, level, 1'000);
}

void top()
{
    printStep(Preset::Ultimate, Level::Perfect, 50);
}

template <int milliseconds>
void againstPlainUct()
{
    Random random(1);
    const Player plain = [&](const Position& position) {
        return plainUct(position, random.nextSeed(),
                        {.time = std::chrono::milliseconds(milliseconds)})
            .move;
    };
    printRow("", "won", "drawn", "lost", "score, %");
    printMatch("the top level", ultimateStart.rules(), milliseconds == 100 ? 200 : 60,
               playerAt(Level::Perfect, random, quick), plain);
}

} // namespace

int main(int argc, char* argv[])
{
    return runParts(
        {argv, static_cast<std::size_t>(argc)},
        {{"speed", "From the empty board, median of 5", speed},
         {"memory", "Ultimate on all cores", memory},
         {"ladder", "Each level against the one below", ladder},
         {"top", "Ultimate's top level, at 100 ms, against Hard", top},
         {"equal", "Against plain UCT, 100 ms each", againstPlainUct<100>},
         {"tenfold", "Against plain UCT with ten times as long", againstPlainUct<1'000>}});
}
