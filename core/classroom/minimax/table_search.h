#pragma once

#include "classroom/minimax/alpha_beta.h"
#include "classroom/minimax/table_key.h"

#include <unordered_map>

namespace ttt::textbook {

/// Alpha-beta with a transposition table. Different orders of moves reach the same position, so
/// it remembers what it learnt about each. Positions with the same key share an entry.
class TableSearch : public AlphaBeta {
public:
    using KeyFunction = TableKey (*)(const State&);

    TableSearch(const Horizon& horizon, MoveOrder& order, Observer& observer, KeyFunction keyFor)
        : AlphaBeta(horizon, order, observer), m_keyFor(keyFor)
    {
    }

protected:
    int maxValue(const State& state, int alpha, int beta) override;
    int minValue(const State& state, int alpha, int beta) override;

private:
    /// Alpha-beta often learns only a bound. Storing that as the value is a classic bug.
    struct Entry {
        int atLeast = -infinity;
        int atMost = +infinity;

        /// What alpha-beta may answer without searching, if enough is known for this window.
        std::optional<int> answerFor(Window window) const;
        void learn(int answer, Window window);
    };

    int lookUpOrSearch(const State& state, Window window);
    int searchMoves(const State& state, Window window);

    /// Keeps a long search of a large board from filling the memory.
    static constexpr std::size_t maxEntries = 1'000'000;

    KeyFunction m_keyFor;
    std::unordered_map<TableKey, Entry> m_table;
};

} // namespace ttt::textbook
