#pragma once

#include "engine/engine.h"

namespace ttt {

/// What one call of the engine may still spend. Every search counts its nodes here.
class Budget {
    using Clock = std::chrono::steady_clock;

    struct Allowance {
        std::optional<Clock::time_point> deadline;
        std::optional<std::uint64_t> lastNode;
    };

public:
    /// While it lives, the budget is cut to a part of what was left, so that one stage of the
    /// work leaves something for the next.
    class Share {
    public:
        Share(Budget& budget, int percent, std::optional<std::uint64_t> mostNodes = {});
        ~Share();
        Share(const Share&) = delete;
        Share& operator=(const Share&) = delete;

    private:
        Budget& m_budget;
        Allowance m_whole;
    };

    /// `limits` must outlive the budget.
    explicit Budget(const Limits& limits);

    /// Counts a position as entered, or refuses because the budget is spent. After a refusal the
    /// results of the unfinished searches mean nothing: they must be neither used nor stored.
    [[nodiscard]] bool enterNode()
    {
        if (m_nodes >= m_nextCheck && !checkLimits())
            return false;
        ++m_nodes;
        return true;
    }

    /// Counts a position that must be entered whatever the limits say.
    void countNode() { ++m_nodes; }

    /// Whether the limits have been found to be reached.
    bool isSpent() const { return m_isSpent; }
    const Limits& limits() const { return m_limits; }
    std::uint64_t nodes() const { return m_nodes; }
    void reportDepth(int plies) { m_depth = plies; }

private:
    bool checkLimits();
    void allow(const Allowance& allowance);

    const Limits& m_limits;
    Allowance m_allowance;
    Clock::time_point m_lastReport = Clock::now();
    std::uint64_t m_nodes = 0;
    std::uint64_t m_nextCheck = 0;
    int m_depth = 0;
    bool m_isSpent = false;
};

} // namespace ttt
