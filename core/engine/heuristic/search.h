#pragma once

#include "engine/budget.h"
#include "engine/heuristic/board.h"

namespace ttt::heuristic {

/// Scores are for the side to move. This one and its negative are proofs; all between are guesses.
inline constexpr int provenWin = 30'000;

/// A guessed score on the scale of MoveAnalysis::estimate.
int estimateOf(int score);

/// Alpha-beta to a given depth over the most promising moves, guessing at what lies beyond.
/// It is a principal variation search (PVS) with late-move reductions.
class Search {
public:
    Search(Board& board, Budget& budget) : m_board(board), m_budget(budget) {}

    /// The score of `move` for the side that makes it, if that is between `alpha` and `beta`.
    /// Otherwise a bound: the score is at most a result <= alpha, and at least a result >= beta.
    /// The move makes no line. The result means nothing once the budget is spent.
    int scoreAfter(Index move, int depth, int alpha, int beta);

private:
    enum class Bound : std::uint8_t { Exact, AtLeast, AtMost };

    struct Entry {
        std::int16_t score = 0;
        std::int16_t bestMove = 0;
        std::int8_t depth = 0;
        Bound bound = Bound::Exact;

        bool decides(int alpha, int beta) const;
    };

    int score(int depth, int alpha, int beta);
    int nullWindowSearch(Index move, int depth, int reduction, int toBeat, int beta);
    Entry searchMoves(int depth, int alpha, int beta, std::optional<Index> hashMove);

    Board& m_board;
    Budget& m_budget;
    TranspositionTable<Entry> m_table;
};

} // namespace ttt::heuristic
