#include "engine/minimax.h"

#include "engine/traps.h"

#include <algorithm>

namespace ttt::classic {

// X wants a high score and O a low one. Each tries every move, and assumes that the other will
// answer as well as it can.
//
// Alpha-beta saves most of that work. `alpha` is the score that X can already be sure of, by a move
// tried earlier, and `beta` the one that O can be sure of. Once they meet, one side has something
// at least as good elsewhere and need not let the game come here, so the other moves cannot matter.
int minimax(const Position& position, int depth, int alpha, int beta)
{
    if (position.isTerminal()) {
        // The utility is +1, 0 or -1. A quicker win leaves more cells empty, and so scores more.
        const int emptyCells = position.rules().cellCount() - position.markCount();
        return position.utility() * (1 + emptyCells);
    }
    if (depth == 0)
        return 0; // too far ahead to see, so call it a draw

    if (position.sideToMove() == Mark::X) {
        int highest = -infinity;
        for (const Cell move : position.legalMoves()) {
            const int score = minimax(position.result(move), depth - 1, alpha, beta);
            highest = std::max(highest, score);
            alpha = std::max(alpha, score);
            if (alpha >= beta)
                break;
        }
        return highest;
    }

    int lowest = infinity;
    for (const Cell move : position.legalMoves()) {
        const int score = minimax(position.result(move), depth - 1, alpha, beta);
        lowest = std::min(lowest, score);
        beta = std::min(beta, score);
        if (alpha >= beta)
            break;
    }
    return lowest;
}

// That is the whole search. The rest turns its scores into a move.

namespace {

/// The score of `move` for the side that plays it: higher is better, for X and O alike.
int scoreOf(const Position& position, Cell move, int depth)
{
    const int scoreForX = minimax(position.result(move), depth - 1, -infinity, infinity);
    return position.sideToMove() == Mark::X ? scoreForX : -scoreForX;
}

/// The levels differ in how many moves they see, counting both sides': 1 finds a win, 2 a block,
/// 3 a fork of their own (two threats at once) and 4 the opponent's. Chances are percentages.
int depthOf(Level level, const Position& position, Random& random)
{
    switch (level) {
    case Level::Easy: return random.chance(60) ? 1 : 2;
    case Level::Medium: return 2;
    case Level::Hard: {
        // It mostly knows the answer to the first move, and can be out-planned when it does not.
        const bool knowsTheAnswer = position.markCount() == 1 && random.chance(85);
        return knowsTheAnswer ? toTheEnd : 4;
    }
    case Level::Random:
    case Level::Perfect: break;
    }
    return toTheEnd;
}

} // namespace

BestMoves bestMoves(const Position& position, int depth)
{
    BestMoves best;
    for (const Cell move : position.legalMoves())
        best.consider(move, scoreOf(position, move, depth));
    return best;
}

Cell chooseMove(const Position& position, Level level, Random& random)
{
    if (level == Level::Random)
        return random.pick(position.legalMoves());

    const BestMoves best = bestMoves(position, depthOf(level, position, random));
    const bool isLost = best.score < 0; // then any level hopes for a mistake
    if (level == Level::Perfect || isLost)
        return random.pick(trickiestMoves(position, best.moves, random)); // see traps.h
    return random.pick(best.moves);
}

} // namespace ttt::classic
