#include "engine/engine.h"

#include "engine/minimax.h"
#include "engine/searcher.h"

#include <thread>

namespace ttt {

namespace {

int promiseOf(const MoveAnalysis& move)
{
    if (!move.value || move.value == Value::Draw)
        return move.estimate.value_or(0);
    const int urgency = 1000 - move.plies.value_or(Rules::maxCells);
    return move.value == Value::Win ? urgency : -urgency;
}

} // namespace

Cell chooseMove(const Position& position, Level level, Seed seed, const Limits& limits)
{
    if (position.rules() == classicRules) {
        Random random(seed);
        return classic::chooseMove(position, level, random); // plain minimax: see minimax.cpp
    }
    // The other games are too large for that, or can go round in circles.
    return position.rules().kind->searcher().chooseMove(position, level, seed, limits);
}

std::vector<MoveAnalysis> Analysis::bestFirst() const
{
    std::vector<MoveAnalysis> known = moves;
    std::erase_if(known, [](const MoveAnalysis& move) { return !move.value && !move.estimate; });
    std::ranges::stable_sort(known, std::greater{}, [this](const MoveAnalysis& move) {
        return std::pair(isBest(move.cell), promiseOf(move));
    });
    return known;
}

int percentForSearch(const Limits& limits)
{
    return limits.lines > 0 ? 92 : 100;
}

void addLines(Analysis& analysis, int count, const std::function<std::vector<Cell>(Cell)>& lineOf)
{
    std::vector<MoveAnalysis> best = analysis.bestFirst();
    best.resize(std::min<std::size_t>(best.size(), std::max(count, 0)));
    for (const MoveAnalysis& move : best)
        std::ranges::find(analysis.moves, move.cell, &MoveAnalysis::cell)->line = lineOf(move.cell);
}

int Limits::threadCount() const
{
    const int cores = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    return nodes ? 1 : threads.value_or(cores);
}

Solution solve(const Position& position, const Limits& limits)
{
    return position.isTerminal() ? Solution()
                                 : position.rules().kind->searcher().solve(position, limits);
}

Analysis analyse(const Position& position, const Limits& limits)
{
    return position.isTerminal() ? Analysis()
                                 : position.rules().kind->searcher().analyse(position, limits);
}

bool playsExactly(const Rules& rules)
{
    return rules.kind->searcher().playsExactly(rules);
}

} // namespace ttt
