#pragma once

#include "engine/engine.h"
#include "rules/game.h"

#include <map>

namespace ttt {

/// Analyses the positions of a game. On a large board the engine searches only its favourite
/// moves, so a move that was played is often judged by the analysis of the positions after it.
class Hindsight {
public:
    /// `limits` apply to each position.
    Hindsight(Game game, Limits limits) : m_game(std::move(game)), m_limits(std::move(limits)) {}

    /// Of the position in which the move at `index` was played.
    Analysis analysisBefore(int index);

private:
    Analysis lookingAhead(int index, int plies);

    Game m_game;
    Limits m_limits;
    std::map<int, Analysis> m_analyses; ///< The engine's own, by the number of moves played.
};

} // namespace ttt
