#include "classroom/minimax/run_search.h"

#include "classroom/minimax/plain_minimax.h"
#include "classroom/minimax/table_search.h"

namespace ttt::textbook {

void NodeCounter::enters(const State& state, Window)
{
    if (m_answer.nodes == m_limits.nodes || m_limits.stop.stop_requested() || isOutOfTime())
        throw SearchStopped();
    ++m_answer.nodes;
    ++m_openCalls;
    m_enteredTerminal = state.isTerminal();
}

void NodeCounter::tries(Move move)
{
    if (m_openCalls == 1)
        m_rootMove = move;
}

void NodeCounter::backsUp(int best, Window)
{
    // Only a strictly better move is taken: one that ties may be a mere bound, and really worse.
    if (m_openCalls == 1 && best != m_bestAtRoot) {
        m_bestAtRoot = best;
        m_bestRootMove = m_rootMove;
    }
}

void NodeCounter::exits(int value, Exit exit)
{
    m_answer.estimated |= exit == Exit::Leaf && !m_enteredTerminal;
    if (--m_openCalls == 0) {
        m_answer.score = value;
        m_answer.move = m_bestRootMove;
    }
}

bool NodeCounter::isOutOfTime() const
{
    constexpr int nodesPerCheck = 256; // reading the clock costs about as much as a node
    return m_limits.time && m_answer.nodes % nodesPerCheck == nodesPerCheck - 1 &&
           std::chrono::steady_clock::now() - m_start >= *m_limits.time;
}

Answer search(const Problem& problem, const Limits& limits)
{
    NodeCounter counter(limits);
    return search(problem, counter);
}

Answer search(const Problem& problem, NodeCounter& counter)
{
    const Horizon horizon(problem);
    const State& root = problem.root;
    MoveOrder order(problem.options.order, counter.limits());
    try {
        switch (problem.options.algorithm) {
        case Algorithm::Minimax: minimax(root, horizon, order, counter); break;
        case Algorithm::AlphaBeta: AlphaBeta(horizon, order, counter).value(root, {}); break;
        case Algorithm::Table:
            TableSearch(horizon, order, counter, plainKey).value(root, {});
            break;
        case Algorithm::Symmetry:
            TableSearch(horizon, order, counter, symmetricKey).value(root, {});
        }
    } catch (const SearchStopped&) {
        return {.nodes = counter.answer().nodes};
    }
    return counter.answer();
}

} // namespace ttt::textbook
