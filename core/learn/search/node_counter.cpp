#include "learn/search/node_counter.h"

namespace ttt::textbook {

void NodeCounter::enters(const Position&, Window)
{
    if (m_nodes == m_limits.nodes || m_limits.stop.stop_requested() || isOutOfTime())
        throw SearchStopped();
    ++m_nodes;
}

std::chrono::steady_clock::duration NodeCounter::elapsed() const
{
    return std::chrono::steady_clock::now() - m_start;
}

bool NodeCounter::isOutOfTime() const
{
    constexpr int nodesPerCheck = 256; // reading the clock costs about as much as a node
    return m_limits.time && m_nodes % nodesPerCheck == nodesPerCheck - 1 &&
           elapsed() >= *m_limits.time;
}

} // namespace ttt::textbook
