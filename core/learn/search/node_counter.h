#pragma once

#include "engine/engine.h"
#include "learn/search/observer.h"

namespace ttt::textbook {

/// Thrown through a search to end it, so that the searches need not know about limits.
class SearchStopped : public std::exception {};

/// Counts the positions that a search enters, and throws SearchStopped once a limit is reached.
class NodeCounter : public Observer {
public:
    explicit NodeCounter(Limits limits) : m_limits(std::move(limits)) {}

    void enters(const Position&, Window) override;

    std::uint64_t nodes() const { return m_nodes; }
    std::chrono::steady_clock::duration elapsed() const;

private:
    bool isOutOfTime() const;

    Limits m_limits;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    std::uint64_t m_nodes = 0;
};

} // namespace ttt::textbook
