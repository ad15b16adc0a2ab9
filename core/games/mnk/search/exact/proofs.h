#pragma once

// Values and distances, put together from the solver's answers. The candidates are the moves of
// the solver's root, so a candidate's index is its square.

#include "games/mnk/search/candidate.h"
#include "games/mnk/search/exact/solver.h"

namespace ttt::exact {

/// For the side to move. Empty if the budget runs out.
std::optional<Value> proveValue(Solver& solver, const Node& node);

/// If the position is won, settles the moves that win soonest and returns true.
bool proveQuickestWins(Solver& solver, Candidates& candidates);

/// Settles as many moves as the budget allows, the easy ones first.
void proveEveryMove(Solver& solver, Candidates& candidates);

/// Best play from `move` on, whose candidate is settled: to the end, unless the budget runs out.
std::vector<Square> bestLine(Solver& solver, Square move, const Candidate& candidate);

} // namespace ttt::exact
