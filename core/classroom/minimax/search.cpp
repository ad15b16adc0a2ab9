#include "classroom/minimax/search.h"

#include "classroom/minimax/plain_minimax.h"
#include "classroom/minimax/table_search.h"

namespace ttt::textbook {

Answer search(const Problem& problem, const Limits& limits)
{
    NodeCounter counter(limits);
    return search(problem, Horizon(problem), counter);
}

Answer search(const Problem& problem, const Horizon& horizon, NodeCounter& counter)
{
    const State& root = problem.root;
    MoveOrder order(problem.options.order, counter.limits());
    try {
        switch (problem.options.algorithm) {
        case Algorithm::Minimax: PlainMinimax(horizon, order, counter).value(root); break;
        case Algorithm::AlphaBeta: AlphaBeta(horizon, order, counter).value(root); break;
        case Algorithm::Table: TableSearch(horizon, order, counter, plainKey).value(root); break;
        case Algorithm::Symmetry: TableSearch(horizon, order, counter, symmetricKey).value(root);
        }
    } catch (const SearchStopped&) {
        return {.nodes = counter.answer().nodes};
    }
    return counter.answer();
}

} // namespace ttt::textbook
