// How fast the engine solves, and how well it keeps to its limits. See docs/performance.md.

#include "tests/benchmarks/report.h"
#include "tests/engine/play.h"

#include <algorithm>
#include <fstream>
#include <thread>

using namespace ttt;
using namespace ttt::testing;
using namespace std::chrono_literals;

namespace {

constexpr std::uint64_t mostPlainNodes = 10'000'000;

/// Alpha-beta and nothing else, in reading order. Gives up after mostPlainNodes.
int plainAlphaBeta(const Position& position, int alpha, int beta, std::uint64_t& nodes)
{
    ++nodes;
    if (position.isTerminal())
        return position.sideToMove() == Mark::X ? position.utility() : -position.utility();
    for (const Cell move : position.legalMoves()) {
        alpha = std::max(alpha, -plainAlphaBeta(position.result(move), -beta, -alpha, nodes));
        if (alpha >= beta || nodes > mostPlainNodes)
            break;
    }
    return alpha;
}

std::string plainNodes(const Rules& rules)
{
    std::uint64_t nodes = 0;
    plainAlphaBeta(Position(rules), -2, 2, nodes);
    return nodes > mostPlainNodes ? "unfinished" : std::to_string(nodes);
}

const char* wordFor(std::optional<Value> value)
{
    constexpr std::array words{"loss", "draw", "win"};
    return value ? words.at(static_cast<std::size_t>(*value)) : "unproven";
}

void solveEmptyBoards()
{
    printRow("board, line", "value", "nodes", "ms", "plain nodes");
    for (const Rules& rules : std::vector<Rules>{{3, 3, 3},
                                                 {4, 4, 3},
                                                 {4, 4, 4},
                                                 {5, 4, 4},
                                                 {5, 5, 4},
                                                 {6, 5, 4},
                                                 {6, 6, 4},
                                                 {5, 5, 5},
                                                 {6, 6, 5},
                                                 {7, 7, 5}}) {
        Solution solution;
        std::array<double, 3> times{};
        for (double& time : times) {
            const Stopwatch stopwatch;
            solution = solve(Position(rules), {.time = 60s});
            time = stopwatch.milliseconds();
        }
        std::ranges::sort(times);
        printRow(nameOf(rules), wordFor(solution.value), solution.nodes, times[1],
                 plainNodes(rules));
    }
}

/// These take seconds, so each is solved once.
void solveHardBoards()
{
    printRow("board, line", "value", "nodes", "s");
    for (const Rules& rules : {Rules{8, 4, 4}, Rules{9, 4, 4}, Rules{7, 8, 5}}) {
        const Stopwatch stopwatch;
        const Solution solution = solve(Position(rules), {.time = 60s});
        printRow(nameOf(rules), wordFor(solution.value), solution.nodes,
                 stopwatch.milliseconds() / 1000);
    }
}

bool isExact(const MoveAnalysis& move)
{
    return move.value == Value::Draw || move.plies;
}

void analyseRandomPositions()
{
    constexpr int samples = 1'000;
    printRow("board, line", "mean ms", "worst ms", "worst move ms", "inexact");
    for (const Rules& rules : std::vector<Rules>{{3, 3, 3},
                                                 {4, 4, 4},
                                                 {5, 4, 4},
                                                 {6, 4, 4},
                                                 {5, 5, 3},
                                                 {5, 5, 4},
                                                 {5, 5, 5},
                                                 {4, 4, 3, true},
                                                 {4, 4, 4, true}}) {
        Random random(1);
        double total = 0;
        double worst = 0;
        double worstMove = 0;
        int inexact = 0;
        for (int sample = 0; sample < samples; ++sample) {
            const Position position =
                randomPosition(rules, random.below(rules.cellCount() / 2), random);
            const Stopwatch analysing;
            inexact += std::ranges::all_of(analyse(position).moves, isExact) ? 0 : 1;
            total += analysing.milliseconds();
            worst = std::max(worst, analysing.milliseconds());
            const Stopwatch choosing;
            chooseMove(position, Level::Perfect, random.nextSeed());
            worstMove = std::max(worstMove, choosing.milliseconds());
        }
        printRow(nameOf(rules), total / samples, worst, worstMove, inexact);
    }
}

/// As Linux reports it.
std::string peakMemory()
{
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word;) {
        if (int kilobytes = 0; word == "VmHWM:" && status >> kilobytes)
            return std::to_string(kilobytes / 1024);
    }
    return "unknown";
}

double millisecondsToCancel(const Position& position, std::chrono::milliseconds after)
{
    std::jthread search([&position](const std::stop_token& stop) {
        chooseMove(position, Level::Perfect, 1, {.time = {}, .stop = stop});
    });
    std::this_thread::sleep_for(after);
    const Stopwatch stopwatch;
    search.request_stop();
    search.join();
    return stopwatch.milliseconds();
}

void keepToLimits()
{
    printRow("board, line", "limit ms", "overrun ms", "cancel ms", "peak MB");
    for (const Rules& rules : {Rules{19, 19, 5}, Rules{8, 8, 5}}) {
        const Position position = Position(rules).result({4, 4}).result({5, 5});
        for (const std::chrono::milliseconds limit : {100ms, 1'000ms, 10'000ms}) {
            const Stopwatch stopwatch;
            chooseMove(position, Level::Perfect, 1, {.time = limit});
            const double overrun = stopwatch.milliseconds() - static_cast<double>(limit.count());
            const double cancel = millisecondsToCancel(position, limit);
            printRow(nameOf(rules), limit.count(), overrun, cancel, peakMemory());
        }
    }
}

} // namespace

int main(int argc, char* argv[])
{
    return runParts({argv, argv + argc},
                    {{"limits", "Keeping to the limits", keepToLimits},
                     {"empty", "Solving the empty board", solveEmptyBoards},
                     {"hard", "Solving larger empty boards", solveHardBoards},
                     {"random", "Every move of 1,000 random positions", analyseRandomPositions}});
}
