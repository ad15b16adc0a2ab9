#pragma once

#include "engine/candidate.h"
#include "engine/exact/solver.h"
#include "engine/random.h"

namespace ttt::exact {

/// How readily a less tricky move is played for the sake of a different game.
enum class Variety { Some, Much };

/// Picks one of the best moves of a drawn or lost position, leaning to those that leave the
/// opponent most ways to go wrong. Empty if the budget is too small to compare them.
/// `candidates` are all the moves of the solver's root; `choices` are the equally best.
std::optional<Cell> pickTrickyMove(Solver& solver, const Candidates& candidates,
                                   const Candidates& choices, Variety variety, Random& random);

} // namespace ttt::exact
