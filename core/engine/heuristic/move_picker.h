#pragma once

#include "engine/heuristic/selection.h"

namespace ttt::heuristic {

/// How often each move of each side has caused a cut-off lately: the history heuristic.
using History = PerMark<std::array<int, Rules::maxCells>>;

/// Gives a position's moves, the likeliest first, and does no more work than is asked for: most
/// searches end with the first. One picker serves all positions at one ply in turn.
class MovePicker {
public:
    /// The position is as selectMoves() requires. `hashMove` is a legal move that makes no line.
    void start(Danger danger, std::optional<Index> hashMove);
    /// Its score says how far it falls short of the favourite's ordering score.
    std::optional<ScoredMove> next(const Board& board, const History& history);
    /// The last move given has caused a cut-off. `weight` grows with the depth.
    void noteCutOff(Mark side, History& history, int weight);

    /// The last move given does not lose. Until then there is no favourite to measure the others
    /// against, and if the likely moves are few, the long shots follow them.
    void noteHold() { m_oneHolds = true; }

private:
    enum class Stage { HashMove, Selection, Likely, LongShots };

    Stage m_stage = Stage::HashMove;
    Danger m_danger = Danger::None;
    std::optional<Index> m_hashMove;
    std::optional<Index> m_killer; ///< The last move to cause a cut-off at this ply.
    std::vector<ScoredMove> m_moves;
    std::size_t m_given = 0; ///< So many of them are at the front, in order.
    int m_favourite = 0;     ///< Its ordering score.
    bool m_oneHolds = false;
};

} // namespace ttt::heuristic
