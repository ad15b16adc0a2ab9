#pragma once

#include "engine/engine.h"
#include "rules/game.h"

#include <map>

namespace ttt {

/// Analyses the positions of a game. On a large board the engine searches only its favourite
/// moves, so a move that was played is often judged by the analysis of the positions after it.
/// Asked from the end backwards, it carries each proof to the position before.
///
/// A position is named by the number of moves played, which is also the index of the move that
/// was played in it.
class Hindsight {
public:
    /// `limits` apply to each position, but the one on which the game turns may take 12 times more.
    Hindsight(Game game, Limits limits) : m_game(std::move(game)), m_limits(std::move(limits)) {}

    /// The analysis of the position, with what later positions show about the move played in it.
    Analysis judge(int position);
    /// Whether one side is proven to win in the position, which has been judged.
    bool isDecided(int position) const;
    /// Whether the position is not yet judged to be lost, though the move to it is judged to win.
    bool hasUnnoticedLoss(int position) const;
    /// Judges every move in the position to lose.
    void markAsLost(int position);

private:
    Analysis lookingAhead(int position, int plies);
    bool blamesMoveForLoss(int position, const Analysis& analysis) const;
    void searchLonger(int position);

    Game m_game;
    Limits m_limits;
    std::map<int, Analysis> m_searched; ///< The engine's own.
    std::map<int, Analysis> m_judged;   ///< With hindsight.
};

} // namespace ttt
