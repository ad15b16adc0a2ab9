#pragma once

#include "classroom/minimax/alpha_beta.h"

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

    int value(const State& state, Window window) override
    {
        if (horizon().isLeaf(state))
            return AlphaBeta::value(state, window); // quicker to score than to look up

        const TableKey key = m_keyFor(state);
        Entry entry = m_table.contains(key) ? m_table.at(key) : Entry();
        const bool isTooLow = entry.atMost <= window.alpha;
        if (entry.atLeast == entry.atMost || entry.atLeast >= window.beta || isTooLow) {
            observer().enters(state, window);
            return observer().returning(isTooLow ? entry.atMost : entry.atLeast,
                                        Exit::FoundInTable);
        }

        const int answer = AlphaBeta::value(state, window);
        if (answer > window.alpha)
            entry.atLeast = answer;
        if (answer < window.beta)
            entry.atMost = answer;
        if (m_table.size() >= maxEntries)
            m_table.clear(); // forgetting costs time, but never changes a value
        m_table[key] = entry;
        return answer;
    }

private:
    /// Alpha-beta often learns only a bound. Storing that as the value is a classic bug.
    struct Entry {
        int atLeast = -infinity;
        int atMost = +infinity;
    };

    /// Keeps a long search of a large board from filling the memory.
    static constexpr std::size_t maxEntries = 1'000'000;

    KeyFunction m_keyFor;
    std::unordered_map<TableKey, Entry> m_table;
};

} // namespace ttt::textbook
