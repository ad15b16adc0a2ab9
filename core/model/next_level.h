#pragma once

#include "model/game_state.h"
#include "storage/statistics.h"

namespace ttt {

/// The level to offer a lone human whose game has just ended: an easier one after a loss to the
/// top level, and the next one after several wins in a row.
std::optional<Level> levelToOffer(const GameState& state, const HistorySummary& history);

} // namespace ttt
