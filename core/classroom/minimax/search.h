#pragma once

// Runs the textbook searches: plain_minimax.cpp, alpha_beta.cpp and table_search.cpp.

#include "classroom/minimax/horizon.h"
#include "classroom/minimax/node_counter.h"

namespace ttt::textbook {

Answer search(const Problem& problem, const Limits& limits = {.time = std::nullopt});

/// The same, to `horizon`, watched by a `counter` that has seen no other search.
Answer search(const Problem& problem, const Horizon& horizon, NodeCounter& counter);

} // namespace ttt::textbook
