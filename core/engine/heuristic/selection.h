#pragma once

#include "engine/heuristic/board.h"

namespace ttt::heuristic {

/// What the opponent would do with another move.
enum class Danger { None, FourThree, Fork };

Danger dangerOn(const Board& board);

/// How likely the move is to be the best, on the scale of orderingScale.
int orderingScoreOf(const Board& board, Index move);

struct ScoredMove {
    Index move = 0;
    int score = 0;
};

/// Fills `moves` with those worth a search, in no order: the defences against a danger, or else
/// all but the most unlikely. None makes a line, and there is at least one.
/// The position has no plain verdict, no forced block and an empty cell.
void selectMoves(const Board& board, Danger danger, std::vector<ScoredMove>& moves);
/// Adds the unlikely moves that share an open line with some mark.
void selectLongShots(const Board& board, std::vector<ScoredMove>& moves);

} // namespace ttt::heuristic
