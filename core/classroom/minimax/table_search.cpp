#include "classroom/minimax/table_search.h"

namespace ttt::textbook {

int TableSearch::maxValue(const State& state, int alpha, int beta)
{
    return lookUpOrSearch(state, {alpha, beta});
}

int TableSearch::minValue(const State& state, int alpha, int beta)
{
    return lookUpOrSearch(state, {alpha, beta});
}

int TableSearch::lookUpOrSearch(const State& state, Window window)
{
    if (horizon().isLeaf(state))
        return searchMoves(state, window); // quicker to score than to look up

    const TableKey key = m_keyFor(state);
    const auto found = m_table.find(key);
    Entry entry = found != m_table.end() ? found->second : Entry{};
    if (const auto answer = entry.answerFor(window)) {
        observer().enters(state, window);
        return observer().returning(*answer, Exit::FoundInTable);
    }

    const int answer = searchMoves(state, window);
    entry.learn(answer, window);
    if (m_table.size() >= maxEntries)
        m_table.clear(); // forgetting costs time, but never changes a value
    m_table[key] = entry;
    return answer;
}

int TableSearch::searchMoves(const State& state, Window window)
{
    return state.isMax() ? AlphaBeta::maxValue(state, window.alpha, window.beta)
                         : AlphaBeta::minValue(state, window.alpha, window.beta);
}

std::optional<int> TableSearch::Entry::answerFor(Window window) const
{
    if (atLeast == atMost || atLeast >= window.beta)
        return atLeast;
    if (atMost <= window.alpha)
        return atMost;
    return std::nullopt;
}

void TableSearch::Entry::learn(int answer, Window window)
{
    if (answer > window.alpha)
        atLeast = answer;
    if (answer < window.beta)
        atMost = answer;
}

} // namespace ttt::textbook
