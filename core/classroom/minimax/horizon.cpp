#include "classroom/minimax/horizon.h"

#include "classroom/minimax/observer.h"

namespace ttt::textbook {

namespace {

/// The lines that X could still complete, less those that O could.
class OpenLines {
public:
    explicit OpenLines(const Rules& rules)
    {
        for (const Line& line : rules.lines()) {
            auto& cells = m_lines.emplace_back();
            for (const Cell cell : line)
                cells.set(rules.indexOf(cell));
        }
    }

    int operator()(const State& state) const
    {
        const auto& marks = state.position()->state().marks;
        int lead = 0;
        for (const auto& line : m_lines)
            lead += ((line & marks.o).none() ? 1 : 0) - ((line & marks.x).none() ? 1 : 0);
        return lead;
    }

    /// A round number that no count of lines reaches.
    int winningScore() const
    {
        int score = 100;
        while (score <= std::ssize(m_lines))
            score *= 10;
        return score;
    }

private:
    std::vector<std::bitset<Rules::maxCells>> m_lines;
};

} // namespace

Horizon::Horizon(const Problem& problem)
{
    const Position* position = problem.root.position();
    if (!position) {
        m_highestScore = infinity;
        return;
    }
    m_depth = problem.options.depth;
    m_evaluation = problem.options.evaluation;
    if (m_evaluation == Evaluation::Lines) {
        const OpenLines openLines(position->rules());
        m_highestScore = openLines.winningScore();
        m_estimate = openLines;
    } else if (m_evaluation == Evaluation::Sooner) {
        m_highestScore = position->rules().cellCount() + 1;
    }
}

int Horizon::score(const State& leaf) const
{
    if (!leaf.isTerminal())
        return m_estimate(leaf);
    switch (m_evaluation) {
    case Evaluation::Lines: return leaf.utility() * m_highestScore;
    case Evaluation::Sooner: return leaf.utility() * (m_highestScore - leaf.depth());
    case Evaluation::Zero: break;
    }
    return leaf.utility();
}

} // namespace ttt::textbook
