#pragma once

#include "engine/engine.h"
#include "rules/game.h"

#include <map>

namespace ttt {

/// Analyses the positions of a game. On a large board the engine searches only its favourite
/// moves, so a move that was played is often judged by the analysis of the positions after it.
/// Asked from the end backwards, it carries each proof to the position before.
class Hindsight {
public:
    /// The position on which a game turns may take this many times the limits.
    static constexpr int longLook = 12;

    /// `limits` apply to each position.
    Hindsight(Game game, Limits limits) : m_game(std::move(game)), m_limits(std::move(limits)) {}

    /// Of the position in which the move at `index` was played.
    Analysis analysisBefore(int index);
    /// Whether one side is proven to win after that many moves, the last of them or judged already.
    bool isDecidedAfter(int moves);
    /// If the move at `index` is judged to win, so is the next position to be lost. Returns whether
    /// that changes its analysis.
    bool reviseAfter(int index);

private:
    Analysis lookingAhead(int index, int plies);
    void lookAgain(int index);

    Game m_game;
    Limits m_limits;
    // By the number of moves played.
    std::map<int, Analysis> m_analyses; ///< The engine's own.
    std::map<int, Analysis> m_judged;   ///< With hindsight.
};

/// Adds to `analysis` that `move` has turned out to win or to lose.
void settle(Analysis& analysis, Cell move, Value value);

} // namespace ttt
