#pragma once

#include "coach/puzzles/response.h"

#include <QCoreApplication>

namespace ttt {

/// What a puzzle says, in the player's language. With `hasBoard`, it leaves out what the window's
/// board shows.
class PuzzleText {
    Q_DECLARE_TR_FUNCTIONS(PuzzleText)

public:
    /// The goal of the game, to be said before the task. Empty for the classic game.
    static QString rule(const Rules& rules);
    /// "You are X. Win in 2 moves."
    static QString task(const Puzzle& puzzle);
    /// What else the player should know before moving.
    static QString briefing(const Puzzle& puzzle, bool hasBoard = false);
    static QString answers(const Puzzle& puzzle);
    /// After a right move that leaves `rest` to solve.
    static QString goingOn(const Puzzle& rest);
    /// What came of `move` in `puzzle`, right or wrong.
    static QString response(const Puzzle& puzzle, Cell move, const Response& response,
                            bool hasBoard = false);
    static QString difficulty(int difficulty);
};

} // namespace ttt
