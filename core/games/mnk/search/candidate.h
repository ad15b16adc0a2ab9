#pragma once

#include "engine/verdict.h"
#include "rules/position.h"

namespace ttt {

/// What is known so far about one legal move. Each stage of the engine adds to it.
struct Candidate {
    Cell cell;
    int staticScore = 0;          ///< How promising it is without any search.
    std::optional<int> score{};   ///< The heuristic search's opinion, if among its best.
    std::optional<Value> value{}; ///< Proven.
    std::optional<int> plies{};   ///< Proven.
    int proofDepth = 0;           ///< The length of the proof of `value`: `plies` is no more.

    /// Nothing more can be learnt.
    bool isSettled() const { return value == Value::Draw || plies.has_value(); }
    void settle(Verdict verdict);
};

/// Every legal move, in reading order.
using Candidates = std::vector<Candidate>;

/// What the caller wants to know, which says when the work may stop.
enum class Goal { Value, BestMoves, EveryMove };

/// The moves that are best, or seem so. Never empty.
Candidates bestOf(const Candidates& candidates);

/// Whether the choice is made: some move is proven to win, or all but one to lose.
bool isDecided(const Candidates& candidates);

} // namespace ttt
