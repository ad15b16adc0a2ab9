#pragma once

// Which moves the search tries, and in what order.

#include "games/mnk/search/heuristic/evaluator.h"

namespace ttt::heuristic {

/// What the opponent would do with another move.
enum class Danger { None, FourThree, Fork };

Danger dangerOn(const Board& board);

/// How likely the move is to be the best, on the scale of orderingScale.
int orderingScoreOf(const Board& board, Index move);

/// Fills `moves` with those worth a search, in no order: the defences against a danger, or else
/// all but the most unlikely. None makes a line or is forbidden. There is at least one, unless
/// every defence is forbidden. The position has no plain verdict, no forced block and a legal move.
void selectMoves(const Board& board, Danger danger, std::vector<ScoredMove>& moves);
/// Adds the unlikely moves that share an open line with some mark.
void selectLongShots(const Board& board, std::vector<ScoredMove>& moves);

/// How often each move of each side has caused a cut-off lately: the history heuristic.
using History = PerMark<std::array<int, Rules::maxCells>>;

/// Gives a position's moves, the likeliest first, and does no more work than is asked for: most
/// searches end with the first. One picker serves all positions at one ply in turn.
class MovePicker {
public:
    /// The position is as selectMoves() requires. `hashMove` is a legal move that makes no line.
    void start(Danger danger, std::optional<Index> hashMove);
    /// Its score says how far it falls short of the favourite's ordering score.
    std::optional<ScoredMove> next(const Board& board, Evaluator& evaluator,
                                   const History& history);
    /// The last move given has caused a cut-off. `weight` grows with the depth.
    void noteCutOff(Mark side, History& history, int weight);

    /// The last move given does not lose. Until then there is no favourite to measure the others
    /// against, and if the likely moves are few, the long shots follow them.
    void notePlayable() { m_hasPlayable = true; }

private:
    enum class Stage { HashMove, Selection, Likely, LongShots };

    Stage m_stage = Stage::HashMove;
    Danger m_danger = Danger::None;
    std::optional<Index> m_hashMove;
    std::optional<Index> m_killer; ///< The last move to cause a cut-off at this ply.
    std::vector<ScoredMove> m_moves;
    std::size_t m_given = 0; ///< So many of them are at the front, in order.
    int m_favourite = 0;     ///< Its ordering score.
    bool m_hasPlayable = false;
};

} // namespace ttt::heuristic
