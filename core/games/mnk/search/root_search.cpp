#include "games/mnk/search/root_search.h"

#include "engine/minimax.h"
#include "games/mnk/search/exact/proofs.h"
#include "games/mnk/search/exact/traps.h"
#include "games/mnk/search/heuristic/tactics.h"

#include <cstdlib>

namespace ttt {

namespace {

// The most nodes that each of the side jobs may take.
constexpr std::uint64_t nodesForOpening = 20'000;
constexpr std::uint64_t nodesForFirstOpinion = 5'000;
constexpr std::uint64_t nodesForTraps = 30'000;

/// On a larger board only the best few moves get a score.
constexpr int mostCellsAllScored = 64;
constexpr int movesScored = 8;
constexpr int marksInOpening = 4;
/// With so few empty cells, plain minimax takes a few thousand nodes at most.
constexpr int mostCellsForMinimax = 7;

int emptyCellsOf(const Position& position)
{
    return position.rules().cellCount() - position.markCount();
}

} // namespace

RootSearch::RootSearch(const Position& position, Seed seed, Budget& budget)
    : m_position(position), m_budget(budget), m_random(seed), m_board(position),
      m_candidates(heuristic::firstLook(m_board, heuristic::tacticalHorizon, budget))
{
}

Cell RootSearch::chooseMove()
{
    const Rules& rules = m_position.rules();
    if (const auto block = heuristic::forcedBlock(m_board);
        block && !m_board.isForbidden(*block) &&
        !m_board.has(m_board.sideToMove(), heuristic::Threat::Five)) {
        return rules.cellAt(*block);
    }
    if (m_position.markCount() == 0 && !playsExactly(rules))
        return openingMove();
    if (m_position.markCount() < marksInOpening && rules.isFiveInARow())
        return variedMove();
    // The first look finds every short ending, so what it decides is exact.
    if (!isDecided(m_candidates) || provenValue(m_candidates) == Value::Loss)
        study(Goal::BestMoves);
    return pickAmong(bestOf(m_candidates));
}

const Candidates& RootSearch::study(Goal goal)
{
    if (exact::Solver::canTake(m_position)) {
        if (!playsExactly(m_position.rules())) {
            // Something to go by if the exact search is stopped with nothing to show.
            const Budget::Share share(m_budget, 10, nodesForFirstOpinion);
            estimate(goal);
        }
        if (solveExactly(goal))
            return m_candidates;
    } else if (emptyCellsOf(m_position) <= mostCellsForMinimax) {
        solveByMinimax();
    }
    estimate(goal);
    return m_candidates;
}

Solution RootSearch::solution()
{
    const auto value = provenValue(m_candidates);
    std::vector<Cell> line;
    if (m_deepening && value && value != Value::Draw)
        line = m_deepening->provenLine(bestOf(m_candidates).front());
    return {value, m_budget.nodes(), std::move(line)};
}

std::vector<Cell> RootSearch::lineOf(Cell move)
{
    const auto candidate = std::ranges::find(m_candidates, move, &Candidate::cell);
    const Budget::Share share(m_budget, 50); // the other lines need some too
    if (m_solver && candidate->isSettled()) {
        const auto square = static_cast<exact::Square>(candidate - m_candidates.begin());
        std::vector<Cell> line;
        for (const exact::Square played : exact::bestLine(*m_solver, square, *candidate))
            line.push_back(m_candidates[played].cell);
        return line;
    }
    const bool isDecisive = candidate->value && candidate->value != Value::Draw;
    const std::vector<Cell> proven =
        isDecisive ? m_deepening->provenLine(*candidate) : std::vector<Cell>();
    return proven.empty() ? m_deepening->expectedLine(move) : proven;
}

int RootSearch::depth() const
{
    const bool wasSolved = m_solver || emptyCellsOf(m_position) <= mostCellsForMinimax;
    if (wasSolved && std::ranges::all_of(m_candidates, &Candidate::isSettled))
        return emptyCellsOf(m_position);
    int deepest = std::max(1, m_deepening->depth());
    if (provenValue(m_candidates)) {
        const Candidate best = bestOf(m_candidates).front();
        deepest = std::max(deepest, best.plies.value_or(best.proofDepth));
    }
    return deepest;
}

/// Whether that reached the goal.
bool RootSearch::solveExactly(Goal goal)
{
    const Budget::Share share(m_budget, playsExactly(m_position.rules()) ? 95 : 50);
    exact::Solver& solver = m_solver.emplace(m_position, m_budget);
    {
        const Budget::Share half(m_budget, 50);
        if (exact::proveQuickestWins(solver, m_candidates) && goal != Goal::EveryMove)
            return true;
    }
    exact::proveEveryMove(solver, m_candidates);
    return std::ranges::all_of(m_candidates, &Candidate::isSettled);
}

/// For the rules that the exact search cannot take, since the prover cannot prove a draw.
void RootSearch::solveByMinimax()
{
    for (Candidate& candidate : m_candidates) {
        const int score = classic::minimax(m_position.result(candidate.cell));
        const bool wins = (score > 0) == (m_position.sideToMove() == Mark::X);
        const int plies = 1 + emptyCellsOf(m_position) - std::abs(score);
        candidate.settle(score == 0 ? Verdict() : Verdict{wins ? Value::Win : Value::Loss, plies});
    }
}

void RootSearch::estimate(Goal goal)
{
    if (!m_deepening)
        m_deepening.emplace(m_position, m_board, m_candidates, m_budget);
    heuristic::Deepening& deepening = *m_deepening;
    if (goal != Goal::EveryMove) {
        deepening.run(goal, 1, m_random);
        return;
    }
    // One line at a time goes deepest, so the value comes first.
    {
        const Budget::Share share(m_budget, 45);
        deepening.run(Goal::Value, 1, m_random);
    }
    {
        const Budget::Share share(m_budget, 40);
        for (const int depth : {1, 4, 8})
            deepening.proveLosses(depth);
    }
    const int cells = m_position.rules().cellCount();
    deepening.run(
        goal, cells <= mostCellsAllScored ? cells : std::max(movesScored, m_budget.limits().lines),
        m_random);
}

/// For an empty board that may be too large to solve: a win if one comes at once, and otherwise a
/// central cell (in misère, a corner), on which a long search would not improve.
Cell RootSearch::openingMove()
{
    const Rules& rules = m_position.rules();
    if (rules.misere)
        return pickAmong(m_candidates);
    if (exact::Solver::canTake(m_position)) {
        const Budget::Share share(m_budget, 50, nodesForOpening);
        if (exact::proveQuickestWins(m_solver.emplace(m_position, m_budget), m_candidates))
            return pickAmong(bestOf(m_candidates));
    }
    Candidates central = m_candidates;
    std::erase_if(central, [&rules](const Candidate& move) {
        return std::abs(2 * move.cell.column + 1 - rules.width) > 2 ||
               std::abs(2 * move.cell.row + 1 - rules.height) > 2;
    });
    return pickAmong(central);
}

/// Any move that looks nearly as good as the best, so that no game can be learnt by heart.
Cell RootSearch::variedMove()
{
    constexpr int choices = 4;
    constexpr int margin = scoreScale / 5;
    m_deepening.emplace(m_position, m_board, m_candidates, m_budget)
        .run(Goal::BestMoves, choices, m_random);
    Candidates good = bestOf(m_candidates);
    if (const auto best = good.front().score) {
        good = m_candidates;
        std::erase_if(good, [&](const Candidate& move) { return move.score < *best - margin; });
    }
    return m_random.pick(good).cell;
}

Cell RootSearch::pickAmong(Candidates choices)
{
    const Candidate& any = choices.front();
    if (m_solver && choices.size() > 1 && any.isSettled() && any.value != Value::Win) {
        const Budget::Share share(m_budget, 100, nodesForTraps);
        if (const auto move = exact::pickTrickyMove(*m_solver, m_position, choices, m_random))
            return *move;
    }
    m_random.shuffle(choices);
    if (choices.front().value == Value::Win)
        return choices.front().cell;
    return std::ranges::max(choices, {}, &Candidate::staticScore).cell;
}

} // namespace ttt
