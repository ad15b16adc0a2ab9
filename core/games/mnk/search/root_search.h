#pragma once

#include "engine/budget.h"
#include "games/mnk/search/candidate.h"
#include "games/mnk/search/exact/solver.h"
#include "games/mnk/search/heuristic/deepening.h"

namespace ttt {

/// The engine at full strength on one unfinished position. It runs the stages in turn, cheap and
/// certain ones first, and shares out the budget among them.
class RootSearch {
public:
    RootSearch(const Position& position, Seed seed, Budget& budget);

    const Candidates& study(Goal goal);
    /// The heuristic search and the prover alone.
    void estimate(Goal goal);
    Cell chooseMove();

    // For after study() or estimate().

    Solution solution();
    /// See MoveAnalysis::line.
    std::vector<Cell> lineOf(Cell move);
    int depth() const;

private:
    bool solveExactly(Goal goal);
    void solveByMinimax();
    Cell openingMove();
    Cell variedMove();
    Cell pickAmong(Candidates choices);

    const Position& m_position;
    Budget& m_budget;
    Random m_random;
    heuristic::Board m_board;
    Candidates m_candidates;
    std::optional<exact::Solver> m_solver;
    std::optional<heuristic::Deepening> m_deepening;
};

} // namespace ttt
