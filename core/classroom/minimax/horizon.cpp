#include "classroom/minimax/horizon.h"

#include "classroom/minimax/observer.h"

namespace ttt::textbook {

Horizon::Horizon(const Problem& problem)
{
    const Position* position = problem.root.position();
    if (!position) {
        m_highestScore = infinity;
        return;
    }
    const Rules& rules = position->rules();
    m_depth = problem.options.depth;
    m_evaluation = problem.options.evaluation;
    if (m_evaluation == Evaluation::Lines) {
        for (const Line& line : rules.lines()) {
            auto& cells = m_lines.emplace_back();
            for (const Cell cell : line)
                cells.set(rules.indexOf(cell));
        }
        // A win is worth a round number that no count of lines reaches.
        m_highestScore = 100;
        while (m_highestScore <= std::ssize(m_lines))
            m_highestScore *= 10;
    } else if (m_evaluation == Evaluation::Sooner) {
        m_highestScore = rules.cellCount() + 1;
    }
}

int Horizon::score(const State& leaf) const
{
    if (!leaf.isTerminal())
        return m_evaluation == Evaluation::Lines ? leadInOpenLines(*leaf.position()) : 0;
    switch (m_evaluation) {
    case Evaluation::Lines: return leaf.utility() * m_highestScore;
    case Evaluation::Sooner: return leaf.utility() * (m_highestScore - leaf.depth());
    case Evaluation::Zero: break;
    }
    return leaf.utility();
}

int Horizon::leadInOpenLines(const Position& position) const
{
    const auto& marks = position.state().marks;
    int lead = 0;
    for (const auto& line : m_lines)
        lead += ((line & marks.o).none() ? 1 : 0) - ((line & marks.x).none() ? 1 : 0);
    return lead;
}

} // namespace ttt::textbook
