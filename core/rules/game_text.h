#pragma once

#include "engine/verdict.h"
#include "formats/notation.h"

#include <QCoreApplication>

namespace ttt {

/// What is said of any game, in the player's language.
class GameText {
    Q_DECLARE_TR_FUNCTIONS(GameText)

public:
    /// Whether five in a row is shown with stones. Like the language, it holds for the whole
    /// program.
    static void useStones(bool stones);
    static bool hasStones(const Rules& rules);
    /// "X" or "O"
    static QString mark(Mark mark);
    /// The same, or with stones "Black" or "White".
    static QString side(Mark side, const Rules& rules) { return sides(rules)[side]; }
    static PerMark<QString> sides(const Rules& rules);

    /// "a1, b2 and c3"
    static QString cells(const std::vector<Cell>& cells);
    /// "X b2 → O a1"
    static QString line(Mark first, const std::vector<Cell>& moves, const Rules& rules = {});
    /// "the top left board"
    static QString region(const Region& region);
    static QString rules(const Rules& rules);
    /// What a player has to do, as a sentence.
    static QString goal(const Rules& rules);
    /// "X wins." or "It's a draw."
    static QString outcome(Outcome outcome, const Rules& rules = {});
    /// Why a finished game ended, as a sentence. Empty where the board makes it plain.
    static QString ending(const Game& game);
    static QString value(Value value);

    // For screen readers.
    static QString wholeBoard(const Game& game);
    static QString lastMove(const Game& game);
};

} // namespace ttt
