#pragma once

#include "classroom/minimax/problem.h"

#include <functional>

namespace ttt::textbook {

/// Where a search stops, and what it takes the positions there to be worth.
class Horizon {
public:
    explicit Horizon(const Problem& problem);

    bool isLeaf(const State& state) const { return state.isTerminal() || state.depth() == m_depth; }
    /// A leaf's value for X.
    int score(const State& leaf) const;
    /// No leaf is worth more than this, or less than its negative.
    int highestScore() const { return m_highestScore; }

private:
    std::optional<int> m_depth;
    Evaluation m_evaluation = Evaluation::Zero;
    int m_highestScore = 1;
    std::function<int(const State&)> m_estimate = [](const State&) { return 0; };
};

} // namespace ttt::textbook
