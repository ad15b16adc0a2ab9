#pragma once

// How good a move is, by the engine's analysis alone.

#include "engine/engine.h"

namespace ttt {

/// What is proven of a move.
enum class Grade {
    Best,
    Slower, ///< Proven to keep the value, and to win later or lose sooner than it might.
    Mistake,
    Unclear ///< Not the engine's choice, but nothing is proven against it.
};

/// How much a move matters to the person who played it. Unlike a grade, it may be an estimate.
enum class Lapse {
    None,
    Footnote, ///< It changes the result, but only further ahead than a person can see.
    Small,
    Serious
};

/// Its name for scripts. Never translated.
const char* keyOf(Grade grade);

/// The mover's chance of winning in percent, a draw counting half. Empty if it was not searched.
std::optional<int> chanceOf(const MoveAnalysis& move);

/// `move` is one of the moves in `analysis`, here and below.
const MoveAnalysis& analysisOf(Cell move, const Analysis& analysis);
Grade gradeOf(Cell move, const Analysis& analysis);
/// Whether a hint may lead to the move: it keeps the value, or by estimate loses next to nothing.
/// In a lost position it holds out longest.
bool isGood(Cell move, const Analysis& analysis);

/// Whether the move was searched, and found to lose next to nothing against `best`.
bool looksAsGood(const MoveAnalysis& move, const MoveAnalysis& best);

/// The lapse of a move that lowers the chance of winning by so many percentage points.
Lapse lapseOfFall(int points);

/// A distance in plies, as the number of the winner's own moves.
constexpr int winnersMoves(Value value, int plies)
{
    return value == Value::Win ? (plies + 1) / 2 : plies / 2;
}

} // namespace ttt
