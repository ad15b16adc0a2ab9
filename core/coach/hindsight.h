#pragma once

#include "coach/knowledge.h"
#include "rules/game.h"

#include <set>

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
    /// It searches only where `knowledge`, which outlives it, has no analysis yet.
    Hindsight(Game game, Limits limits, Knowledge& knowledge)
        : m_game(std::move(game)), m_limits(std::move(limits)), m_knowledge(knowledge)
    {
    }

    /// The analysis of the position, with what later positions show about the move played in it.
    Analysis judge(int position);

private:
    Analysis searched(int position);
    Analysis lookingAhead(int position, int plies);
    void searchLonger(int position);

    Game m_game;
    Limits m_limits;
    Knowledge& m_knowledge;
    std::set<int> m_searched;
    std::set<int> m_judged;
};

} // namespace ttt
