#pragma once

#include "engine/heuristic/search.h"

#include <mutex>
#include <thread>

namespace ttt::heuristic {

/// Lazy SMP: further threads search the same moves as the main one, each on a board of its own.
/// They help mostly by what they leave in the table. Destruction stops them.
class Helpers {
public:
    /// Starts `count` threads at about `depth`. `position` and `table` outlive this.
    void start(int count, const Position& position, const std::vector<ScoredMove>& moves,
               SearchTable& table, int depth);

    /// The best move of the deepest round that any has finished, if that is at least `depth`.
    std::optional<ScoredMove> bestFrom(int depth) const;

private:
    void help(const std::stop_token& stop, const Position& position, std::vector<ScoredMove> moves,
              SearchTable& table, int firstDepth);

    mutable std::mutex m_mutex; ///< Guards the next two.
    int m_depth = 0;
    std::optional<ScoredMove> m_best;
    std::vector<std::jthread> m_threads; ///< Last, so that they end first.
};

} // namespace ttt::heuristic
