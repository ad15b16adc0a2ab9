#pragma once

#include "learn/search/search.h"

namespace ttt::textbook {

/// The work that one algorithm does on a position.
struct Effort {
    Algorithm algorithm = Algorithm::Minimax;
    std::uint64_t nodes = 0;
    std::chrono::duration<double, std::milli> time{};
};

/// Runs each of allAlgorithms to the same affordableDepth(). Empty if it was stopped.
std::vector<Effort> compare(const Position& position, const std::stop_token& stop = {});

} // namespace ttt::textbook
