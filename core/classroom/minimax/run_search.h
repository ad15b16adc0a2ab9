#pragma once

// Runs one of the textbook searches (plain_minimax.h, alpha_beta.h, table_search.h) within
// limits, and counts its nodes.

#include "classroom/minimax/horizon.h"
#include "classroom/minimax/observer.h"
#include "engine/engine.h"

namespace ttt::textbook {

/// What a search found, and what it cost.
struct Answer {
    std::optional<int> score{}; ///< For X. Empty if a limit ended the search.
    std::optional<Move> move{}; ///< The first that gets the score. A leaf has none.
    bool estimated = false;     ///< Whether some leaf was an unfinished game.
    std::uint64_t nodes = 0;    ///< The positions entered, the root included.
};

/// Counts the positions that a search enters, and throws SearchStopped once a limit is reached.
/// It also notes the search's answer. A subclass calls these functions from its own.
class NodeCounter : public Observer {
public:
    explicit NodeCounter(Limits limits) : m_limits(std::move(limits)) {}

    void enters(const State& state, Window) override;
    void tries(Move move) override;
    void backsUp(int best, Window) override;
    void exits(int value, Exit exit) override;

    const Limits& limits() const { return m_limits; }
    const Answer& answer() const { return m_answer; }

private:
    bool isOutOfTime() const;

    Limits m_limits;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    Answer m_answer;
    int m_openCalls = 0;
    bool m_enteredTerminal = false;
    Move m_rootMove = 0;
    std::optional<Move> m_bestRootMove;
    std::optional<int> m_bestAtRoot;
};

Answer search(const Problem& problem, const Limits& limits = {.time = std::nullopt});

/// The same, watched by a `counter` that has seen no other search.
Answer search(const Problem& problem, NodeCounter& counter);

} // namespace ttt::textbook
