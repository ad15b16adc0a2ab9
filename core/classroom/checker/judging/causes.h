#pragma once

// Tells the usual mistakes apart by the whole pattern of a function's answers.

#include "classroom/checker/judging/report.h"
#include "classroom/checker/judging/solved_game.h"

namespace ttt::check {

struct Exchange {
    const Question* question = nullptr; ///< Never null.
    Returned value{};
    std::optional<FaultKind> fault{};
};

/// `exchanges` has every answer of the finding's function. A cause is named only if it accounts
/// for all of them, and no other does.
std::optional<Cause> likelyCause(const Finding& finding, const std::vector<Exchange>& exchanges,
                                 const SolvedGame& game);

} // namespace ttt::check
