#include "learn/search/comparison.h"

#include "learn/search/node_counter.h"
#include "learn/search/trace.h"

namespace ttt::textbook {

std::vector<Effort> compare(const Position& position, const std::stop_token& stop)
{
    std::vector<Effort> efforts;
    try {
        for (const Algorithm algorithm : allAlgorithms) {
            NodeCounter counter({.time = std::nullopt, .stop = stop});
            search(position, algorithm, affordableDepth(position), counter);
            efforts.push_back({algorithm, counter.nodes(), counter.elapsed()});
        }
    } catch (const SearchStopped&) {
        return {};
    }
    return efforts;
}

} // namespace ttt::textbook
