#pragma once

#include "classroom/minimax/problem.h"

#include <bitset>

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
    /// The lines that X could still complete, less those that O could.
    int leadInOpenLines(const Position& position) const;

    std::optional<int> m_depth;
    Evaluation m_evaluation = Evaluation::Zero;
    int m_highestScore = 1;
    std::vector<std::bitset<Rules::maxCells>> m_lines; ///< The cells of each line, for Lines.
};

} // namespace ttt::textbook
