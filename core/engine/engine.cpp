#include "engine/engine.h"

#include "engine/minimax.h"
#include "engine/searcher.h"

#include <thread>

namespace ttt {

namespace {

const Searcher& searcherFor(const Rules& rules)
{
    constexpr PerKind searchers{&mnkSearcher, &ultimateSearcher, &vanishingSearcher};
    return searchers[rules.kind]();
}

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
    if (position.rules() == rulesOf(Preset::Classic)) {
        Random random(seed);
        return classic::chooseMove(position, level, random); // plain minimax: see minimax.cpp
    }
    // The other games are too large for that, or can go round in circles.
    return searcherFor(position.rules()).chooseMove(position, level, seed, limits);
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
                                 : searcherFor(position.rules()).solve(position, limits);
}

Analysis analyse(const Position& position, const Limits& limits)
{
    return position.isTerminal() ? Analysis()
                                 : searcherFor(position.rules()).analyse(position, limits);
}

bool playsExactly(const Rules& rules)
{
    return searcherFor(rules).playsExactly(rules);
}

} // namespace ttt
