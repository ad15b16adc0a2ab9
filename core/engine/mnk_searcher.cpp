#include "engine/searcher.h"

#include "engine/exact/proofs.h"
#include "engine/fallible.h"
#include "engine/heuristic/search.h"
#include "engine/root_search.h"

namespace ttt::mnk {

namespace {

MoveAnalysis reportOn(const Candidate& candidate)
{
    MoveAnalysis move{candidate.cell, candidate.value, candidate.plies};
    if (candidate.score && !candidate.value)
        move.estimate = heuristic::estimateOf(*candidate.score);
    return move;
}

Solution solve(const Position& position, const Limits& limits)
{
    Budget budget(limits);
    if (exact::Solver::canTake(position)) {
        const Budget::Share share(budget, 95);
        exact::Solver solver(position, budget);
        if (const auto value = exact::proveValue(solver, solver.root()))
            return {value, budget.nodes()};
    }
    RootSearch search(position, {}, budget);
    const std::optional<Value> value = provenValue(search.study(Goal::Value));
    std::vector<Cell> line = search.winningLine();
    return {value, budget.nodes(), std::move(line)};
}

Analysis analyse(const Position& position, const Limits& limits)
{
    Budget budget(limits);
    RootSearch search(position, {}, budget);
    const Candidates& candidates = search.study(Goal::EveryMove);

    Analysis analysis{provenValue(candidates), {}, {}, budget.nodes()};
    for (const Candidate& candidate : candidates)
        analysis.moves.push_back(reportOn(candidate));
    for (const Candidate& candidate : bestOf(candidates))
        analysis.best.push_back(candidate.cell);
    return analysis;
}

Cell chooseMove(const Position& position, Level level, Seed seed, const Limits& limits)
{
    if (level == Level::Perfect) {
        Budget budget(limits);
        return RootSearch(position, seed, budget).chooseMove();
    }
    Random random(seed);
    return level == Level::Random ? random.pick(position.legalMoves())
                                  : fallibleMove(position, level, random, limits.stop);
}

bool playsExactly(const Rules& rules)
{
    return exact::Solver::canTake(rules) && rules.cellCount() <= (rules.misere ? 16 : 25);
}

} // namespace

const Searcher searcher{solve, analyse, chooseMove, playsExactly};

} // namespace ttt::mnk
