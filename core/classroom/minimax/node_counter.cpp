#include "classroom/minimax/node_counter.h"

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

void NodeCounter::leaves(int value, Exit exit)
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

} // namespace ttt::textbook
