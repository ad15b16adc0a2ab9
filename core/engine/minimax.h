#pragma once

// The computer's play in the classic game. All of it stands on minimax(), at the top of
// minimax.cpp.

#include "engine/level.h"
#include "engine/random.h"
#include "rules/position.h"

namespace ttt::classic {

/// No score reaches this.
constexpr int infinity = 100;
/// No game has more moves, so a search this deep sees every ending.
constexpr int toTheEnd = 9;

/// How the game ends if both sides play their best: above 0 if X wins, below 0 if O wins, and 0 for
/// a draw. A sooner win is further from 0. What lies more than `depth` moves ahead counts as a
/// draw.
int minimax(const Position& position, int depth = toTheEnd, int alpha = -infinity,
            int beta = infinity);

/// The moves that share the highest score, and that score.
struct BestMoves {
    std::vector<Cell> moves;
    int score = -infinity;

    void consider(Cell move, int scoreOfMove)
    {
        if (scoreOfMove > score) {
            moves.clear();
            score = scoreOfMove;
        }
        if (scoreOfMove == score)
            moves.push_back(move);
    }
};

/// For the side to move, looking `depth` moves ahead. A higher score is better, for X and O alike.
BestMoves bestMoves(const Position& position, int depth);

/// The move that `level` plays. The game is not over.
Cell chooseMove(const Position& position, Level level, Random& random);

} // namespace ttt::classic
