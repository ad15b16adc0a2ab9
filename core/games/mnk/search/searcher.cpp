#include "engine/searcher.h"

#include "games/mnk/mnk.h"
#include "games/mnk/search/exact/proofs.h"
#include "games/mnk/search/heuristic/tactics.h"
#include "games/mnk/search/root_search.h"

namespace ttt::mnk {

namespace {

constexpr int mostCellsOfASmallBoard = 64;

/// How a level plays: it looks a few plies ahead, and among the moves that pass, goes by their
/// static scores.
struct Skill {
    int depth = 0;        ///< In plies: 1 sees a win, 2 a block, 3 its own fork, 4 the opponent's.
    int blunderRate = 0;  ///< In percent: how often it sees one ply less.
    int bestMoveRate = 0; ///< In percent: how often it plays the most promising move.
    int breadth = 0;      ///< Otherwise it plays any of this many most promising.
    /// In percent: how often, on a busy board, it overlooks an open three.
    int oversightRate = 0;
    std::uint64_t nodes = 0; ///< If any, it searches that far instead of going by static scores.
};

Skill skillOf(Level level)
{
    switch (level) {
    case Level::Easy: return {.depth = 2, .blunderRate = 60, .bestMoveRate = 0, .breadth = 16};
    case Level::Medium: return {.depth = 2, .blunderRate = 0, .bestMoveRate = 0, .breadth = 9};
    default: return {.depth = 4, .blunderRate = 0, .bestMoveRate = 85, .breadth = 9};
    }
}

/// Five in a row is so deep that the better player nearly always wins. The oversights give the
/// level below its chances.
Skill skillAtFiveOf(Level level)
{
    switch (level) {
    case Level::Easy: return {.depth = 4, .bestMoveRate = 90, .breadth = 3, .oversightRate = 20};
    case Level::Medium: return {.oversightRate = 19, .nodes = 500};
    default: return {.oversightRate = 11, .nodes = 5'000};
    }
}

/// The most promising of the moves that leave the opponent's open three standing. Empty if there is
/// no such three, or if something more urgent is on the board.
std::optional<Cell> oversight(const heuristic::Board& board, Candidates candidates)
{
    constexpr int marksOnABusyBoard = 10;
    if (board.rules().cellCount() - board.emptyCells().size() < marksOnABusyBoard ||
        heuristic::forcedBlock(board) || provenValue(candidates))
        return std::nullopt;
    std::erase_if(candidates, [](const Candidate& move) { return move.value != Value::Loss; });
    if (candidates.empty())
        return std::nullopt;
    return std::ranges::max(candidates, {}, &Candidate::staticScore).cell;
}

/// On a small board the most promising move is nearly always good, and a level that kept playing
/// it could not be out-planned. There, the best-move rate only stands for knowing how to answer the
/// first move.
bool mayPlayBestMove(const Position& position)
{
    return position.markCount() == 1 || !ttt::playsExactly(position.rules());
}

/// The move of Easy, Medium or Hard. They search for a moment at most, so they need no limits.
Cell fallibleMove(const Position& position, Level level, Random& random,
                  const std::stop_token& stop)
{
    const Rules& rules = position.rules();
    const Skill skill = rules.isFiveInARow() ? skillAtFiveOf(level) : skillOf(level);
    const Limits limits{.time = {}, .nodes = skill.nodes, .stop = stop};
    Budget budget(limits);
    heuristic::Board board(position);
    if (skill.oversightRate > 0 && random.chance(skill.oversightRate)) {
        if (const auto move =
                oversight(board, firstLook(board, heuristic::tacticalHorizon, budget)))
            return *move;
    }
    if (skill.nodes > 0)
        return RootSearch(position, random.nextSeed(), budget).chooseMove();

    // In misère the danger is one's own line, which comes a ply sooner than the opponent's.
    const int depth =
        skill.depth - (random.chance(skill.blunderRate) ? 1 : 0) - (rules.misere ? 1 : 0);

    const Candidates candidates = heuristic::firstLook(board, depth, budget);
    const Candidate best = bestOf(candidates).front();
    if (const auto block = heuristic::forcedBlock(board);
        block && !board.isForbidden(*block) && best.value == Value::Loss)
        return rules.cellAt(*block);

    Candidates choices = candidates;
    std::erase_if(choices, [&best](const Candidate& move) { return move.plies != best.plies; });
    random.shuffle(choices);
    // On a wide open board most cells look alike.
    if (position.markCount() == 0 && !rules.misere && rules.cellCount() > mostCellsOfASmallBoard) {
        for (Candidate& move : choices)
            move.staticScore = -rules.ringOf(move.cell);
    }
    std::ranges::stable_sort(choices, std::greater{}, &Candidate::staticScore);
    const int breadth =
        mayPlayBestMove(position) && random.chance(skill.bestMoveRate) ? 1 : skill.breadth;
    return choices[random.below(std::min(breadth, static_cast<int>(choices.size())))].cell;
}

MoveAnalysis reportOn(const Candidate& candidate)
{
    MoveAnalysis move{candidate.cell, candidate.value, candidate.plies};
    if (candidate.score && !candidate.value)
        move.estimate = heuristic::estimateOf(*candidate.score);
    return move;
}

/// Only the exact search proves draws, but the prover finds most long wins far sooner. They take
/// turns that grow, and keep their tables, so a longer limit does not put off a quick proof.
Solution solveInTurns(const Position& position, Budget& budget)
{
    constexpr std::uint64_t firstTurn = 400'000; // enough for the empty 7×7 board
    constexpr std::uint64_t exactNodesForOneOfTheProver = 4;
    exact::Solver solver(position, budget);
    std::optional<RootSearch> search;
    for (std::uint64_t nodes = firstTurn;; nodes *= 2) {
        {
            const Budget::Share turn(budget, 95, nodes);
            if (const auto value = exact::proveValue(solver, solver.root()))
                return {value, budget.nodes()};
        }
        if (!search)
            search.emplace(position, Seed(), budget);
        {
            const Budget::Share turn(budget, 100, nodes / exactNodesForOneOfTheProver);
            search->estimate(Goal::Value);
        }
        Solution solution = search->solution();
        if (solution.value || budget.isSpent())
            return solution;
    }
}

class MnkSearcher : public Searcher {
public:
    Solution solve(const Position& position, const Limits& limits) const override
    {
        Budget budget(limits);
        if (exact::Solver::canTake(position))
            return solveInTurns(position, budget);
        RootSearch search(position, {}, budget);
        search.study(Goal::Value);
        return search.solution();
    }

    Analysis analyse(const Position& position, const Limits& limits) const override
    {
        Budget budget(limits);
        RootSearch search(position, {}, budget);
        Candidates candidates;
        {
            const Budget::Share share(budget, percentForSearch(limits));
            candidates = search.study(Goal::EveryMove);
        }

        Analysis analysis{
            .value = provenValue(candidates), .moves = {}, .best = {}, .depth = search.depth()};
        for (const Candidate& candidate : candidates)
            analysis.moves.push_back(reportOn(candidate));
        for (const Candidate& candidate : bestOf(candidates))
            analysis.best.push_back(candidate.cell);
        addLines(analysis, limits.lines, [&search](Cell move) { return search.lineOf(move); });
        analysis.nodes = budget.nodes();
        return analysis;
    }

    Cell chooseMove(const Position& position, Level level, Seed seed,
                    const Limits& limits) const override
    {
        const Rules& rules = position.rules();
        if (rules.renju && position.markCount() == 0 && level != Level::Random)
            return {rules.width / 2, rules.height / 2}; // its players expect it
        if (level == Level::Perfect) {
            Budget budget(limits);
            return RootSearch(position, seed, budget).chooseMove();
        }
        Random random(seed);
        return level == Level::Random ? random.pick(position.legalMoves())
                                      : fallibleMove(position, level, random, limits.stop);
    }

    bool playsExactly(const Rules& rules) const override
    {
        return exact::Solver::canTake(rules) && rules.cellCount() <= (rules.misere ? 16 : 25);
    }
};

} // namespace

} // namespace ttt::mnk

const ttt::Searcher& ttt::mnk::searcher()
{
    static const MnkSearcher searcher;
    return searcher;
}
