#pragma once

#include "engine/budget.h"
#include "engine/candidate.h"
#include "engine/heuristic/board.h"
#include "engine/random.h"

namespace ttt::heuristic {

/// Searches the unproven candidates one ply deeper at a time, until the budget is spent or the
/// goal is reached. Scores the best, or for EveryMove the best few, and records what it proves.
/// Among moves that look alike, `random` settles which is searched first, and so preferred.
void deepen(Board& board, Candidates& candidates, Goal goal, Random& random, Budget& budget);

} // namespace ttt::heuristic
