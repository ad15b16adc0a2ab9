#include "engine/budget.h"

#include <algorithm>

namespace ttt {

namespace {

/// Reading the clock costs a tenth of a node; this many nodes take well under a millisecond.
constexpr std::uint64_t nodesBetweenChecks = 128;
constexpr std::chrono::milliseconds timeBetweenReports{100};
/// Longer limits are cut to this, or they would overflow the clock's nanoseconds.
constexpr std::chrono::milliseconds longestTime = std::chrono::years{1};

} // namespace

Budget::Budget(const Limits& limits) : m_limits(limits)
{
    m_allowance.lastNode = limits.nodes;
    if (limits.time)
        m_allowance.deadline = Clock::now() + std::clamp(*limits.time, {}, longestTime);
}

bool Budget::checkLimits()
{
    if (m_isSpent)
        return false;

    const Clock::time_point now = Clock::now();
    if (m_limits.onProgress && now - m_lastReport >= timeBetweenReports) {
        m_lastReport = now;
        m_limits.onProgress({m_depth, m_nodes});
    }

    const auto& [deadline, lastNode] = m_allowance;
    m_isSpent = m_limits.stop.stop_requested() || (deadline && now >= *deadline) ||
                (lastNode && m_nodes >= *lastNode);
    if (m_isSpent)
        return false;
    m_nextCheck = m_nodes + nodesBetweenChecks;
    if (lastNode)
        m_nextCheck = std::min(m_nextCheck, *lastNode);
    return true;
}

void Budget::allow(const Allowance& allowance)
{
    m_allowance = allowance;
    m_isSpent = false;
    m_nextCheck = m_nodes;
}

Budget::Share::Share(Budget& budget, int percent, std::optional<std::uint64_t> mostNodes)
    : m_budget(budget), m_whole(budget.m_allowance)
{
    Allowance part;
    if (m_whole.deadline) {
        const Clock::time_point now = Clock::now();
        part.deadline = now + (*m_whole.deadline - now) / 100 * percent;
    }
    if (m_whole.lastNode) {
        const std::uint64_t left = *m_whole.lastNode - std::min(budget.m_nodes, *m_whole.lastNode);
        const std::uint64_t nodes = left / 100 * percent + left % 100 * percent / 100;
        mostNodes = std::min(nodes, mostNodes.value_or(nodes));
    }
    if (mostNodes)
        part.lastNode = budget.m_nodes + *mostNodes;
    budget.allow(part);
}

Budget::Share::~Share()
{
    m_budget.allow(m_whole);
    m_budget.checkLimits();
}

} // namespace ttt
