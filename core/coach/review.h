#pragma once

#include "coach/explain.h"
#include "coach/knowledge.h"
#include "rules/game.h"

namespace ttt {

struct ReviewedMove {
    Explanation played;
    std::vector<Cell> best{};
    std::optional<Explanation> better{};  ///< What to play instead, unless the move was best.
    std::vector<Cell> continuation{};     ///< Play from here, as far as it is proven.
    std::optional<Cell> forbiddenBlock{}; ///< Renju: the continuation wins since X may not play it.
};

/// The time for each position, with which a review takes no more than about ten seconds.
std::chrono::milliseconds timeToReview(const Game& game);

/// Reviews every move, calling `onMove` with each and its index, and again if the move before it
/// turns out to change its grade. Where the engine cannot solve the game, it first works back from
/// the end to where the game was decided, and then does the rest in order. Each move's lapse goes
/// by what a person could have seen.
///
/// `limits` apply to each position, but the one on which the game turns may take 12 times more.
/// When stopped it returns the moves that it has finished from the first on, and never one whose
/// search was cut off.
std::vector<ReviewedMove>
review(const Game& game, Limits limits,
       const std::function<void(int, const ReviewedMove&)>& onMove = {},
       const std::shared_ptr<Knowledge>& knowledge = std::make_shared<Knowledge>());

/// Whether `known`, of the position in which the move was played, proves more than its review had.
bool isOutdated(const ReviewedMove& move, const Analysis& known);

/// The index of the mistake that was never given back: the last, if all after it is proven.
std::optional<int> turningPoint(const std::vector<ReviewedMove>& moves);

/// The index of the move to dwell on: the loser's last serious lapse, or else their worst since the
/// game was last level. Unlike turningPoint() it may rest on an estimate, and passes over a mistake
/// that nobody could have seen if a plain one followed.
std::optional<int> decisiveMove(const std::vector<ReviewedMove>& moves);

} // namespace ttt
