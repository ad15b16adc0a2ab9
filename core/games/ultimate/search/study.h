#pragma once

#include "engine/memory.h"
#include "games/ultimate/search/network_search.h"

#include <thread>

namespace ttt::ultimate {

/// Searches one unfinished position deeper and deeper, until the budget is spent or all that is
/// asked for is proven.
class Study {
public:
    struct Choice {
        Move move;
        int score = 0;
        std::optional<Value> value{}; ///< For the side that plays it, if that is proven.
        std::optional<int> plies{};   ///< To the end, for the quickest wins.
    };

    static constexpr int toTheEnd = 81;

    Study(const Position& position, Budget& budget);

    /// Whatever the limits, it takes a win and does not walk into a loss on the next move.
    Choice findBest();
    /// Every legal move, the best first, with scores of one depth. That is slower than findBest().
    /// Once it sees a win, it spends half of what is left on finding the quickest.
    std::vector<Choice> scoreEveryMove(int mostPlies = toTheEnd);

    // For afterwards.

    /// See MoveAnalysis::line.
    std::vector<Cell> lineOf(const Choice& choice);
    /// Of the last finished round, in plies.
    int depth() const { return m_depth; }

private:
    void markQuickestWins(std::vector<Choice>& choices);
    std::vector<std::jthread> startHelpers(bool everyMove) const;

    FastBoard m_board;
    Budget& m_budget;
    std::shared_ptr<Memory> m_memory;
    NetworkSearch m_search;
    int m_depth = 1;
};

} // namespace ttt::ultimate
