#include "engine/heuristic/helpers.h"

namespace ttt::heuristic {

void Helpers::start(int count, const Position& position, const std::vector<ScoredMove>& moves,
                    SearchTable& table, int depth)
{
    for (int i = 1; i <= count; ++i) {
        m_threads.emplace_back(
            [this, &position, moves, &table, first = depth + i % 2](const std::stop_token& stop) {
                help(stop, position, moves, table, first);
            });
    }
}

std::optional<ScoredMove> Helpers::bestFrom(int depth) const
{
    const std::scoped_lock lock(m_mutex);
    return m_depth >= depth ? m_best : std::nullopt;
}

void Helpers::help(const std::stop_token& stop, const Position& position,
                   std::vector<ScoredMove> moves, SearchTable& table, int firstDepth)
{
    const Limits limits{.time = {}, .stop = stop};
    Budget budget(limits);
    Board board(position);
    Search search(board, table, budget);
    for (int depth = firstDepth; depth <= greatestPlies && search.findBest(moves, depth); ++depth) {
        const std::scoped_lock lock(m_mutex);
        if (depth > m_depth) {
            m_depth = depth;
            m_best = moves.front();
        }
    }
}

} // namespace ttt::heuristic
