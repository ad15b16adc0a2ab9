#pragma once

#include "engine/random.h"
#include "games/mnk/search/candidate.h"
#include "games/mnk/search/exact/solver.h"

namespace ttt::exact {

/// Picks one of the best moves of a drawn or lost position, leaning to those that leave the
/// opponent most ways to go wrong. Empty if it sees no trap within the budget.
/// `position` is the solver's root, and `choices` are its equally best moves.
std::optional<Cell> pickTrickyMove(Solver& solver, const Position& position,
                                   const Candidates& choices, Random& random);

} // namespace ttt::exact
