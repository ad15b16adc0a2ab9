#include "learn/search/search.h"

#include "learn/search/node_counter.h"
#include "learn/search/plain_minimax.h"
#include "learn/search/table_search.h"

namespace ttt {

namespace textbook {

int search(const Position& position, Algorithm algorithm, int depth, Observer& observer)
{
    const Horizon horizon(position, depth);
    switch (algorithm) {
    case Algorithm::Minimax: return PlainMinimax(horizon, observer).value(position);
    case Algorithm::AlphaBeta: return AlphaBeta(horizon, observer).value(position);
    case Algorithm::Table: return TableSearch(horizon, observer, plainKey).value(position);
    case Algorithm::Symmetry: break;
    }
    return TableSearch(horizon, observer, symmetricKey).value(position);
}

} // namespace textbook

Solution textbookSearch(const Position& position, Algorithm algorithm, const Limits& limits)
{
    textbook::NodeCounter counter(limits);
    std::optional<Value> value;
    try {
        const int forX = textbook::search(position, algorithm, Rules::maxCells, counter);
        const int forMover = position.sideToMove() == Mark::X ? forX : -forX;
        if (!position.isTerminal())
            value = std::array{Value::Loss, Value::Draw, Value::Win}.at(forMover + 1);
    } catch (const textbook::SearchStopped&) {
        value = std::nullopt;
    }
    return {value, counter.nodes()};
}

} // namespace ttt
