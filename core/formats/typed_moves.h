#pragma once

// Typed moves are read in three steps, each in a file of its own: scanning a line, finding the
// lines of a game, and playing it. All text here is in plain characters (typed_text.h).

#include "formats/notation.h"

namespace ttt {

/// A move as it was written, before it is known where its numbers start.
struct TypedMove {
    enum class Form {
        Name,     ///< "b2" or "b-2"
        RowFirst, ///< "2b"
        Pair,     ///< "(1, 1)", row then column
        Compass,  ///< "ne/c": in Ultimate, a small board and a cell of it
        Number,   ///< "5", which may also be a move's number
        Unknown   ///< A word that is neither a move nor decoration.
    };

    Form form = Form::Unknown;
    QString text{};
    Cell cell{}; ///< For a pair, its numbers as they stand.
    int number = 0;

    // What stands around it.
    std::optional<Mark> side{};
    QString label{};                 ///< "ana" in "ana: b2"; "p1" in "player 1 plays b2"
    std::optional<int> moveNumber{}; ///< 2 in "2. b2" or "move 2: b2"
    QString after{};                 ///< The punctuation up to the next word.
    bool startsLine = false;
    int line = 0; ///< Counted from 1.

    bool isCell() const { return form != Form::Number && form != Form::Unknown; }
    NotationError error(NotationError::Cause cause, int place = 0) const
    {
        return {cause, text, place, {}, line};
    }
};

using TypedMoves = std::vector<TypedMove>;

// 1. typed_moves.cpp: the grammar of one line.

bool hasForm(const TypedMoves& moves, TypedMove::Form form);
bool hasCells(const TypedMoves& moves);

/// A regular expression for the words that name a side.
inline constexpr auto sideWords = "(?:black|negras|黑[棋方]?|white|blancas|白[棋方]?|x|o)";
/// The last side that `text` names.
std::optional<Mark> sideNamedIn(const QString& text);

/// The moves and the unknown words of one line. With `oIsASide`, "o5" is O's move 5, not a cell.
TypedMoves scanMoves(QString line, bool oIsASide = false);
/// Whether the text has a move such as "x5". No board has a column x, so that x is a side.
bool joinsSideToNumber(const QString& text);

/// Whether a cell is written in the line as "b2" or "(1, 1)".
bool namesACell(const QString& line);
bool holdsOnlyMoves(const QString& line);

// 2. move_list.cpp: which lines are moves, and whether they are one game in the order of play.

/// Words, a date or a size with no cell among them, or a tag such as [White "f16"].
bool isTitle(const QString& line);

/// The moves in `lines`, from the one at the index `first`. Titles may stand above and below them.
/// Anything else that is no move is an error.
Expected<TypedMoves, NotationError> findMoves(const QStringList& lines, qsizetype first = 0);

// 3. typed_play.cpp: playing the moves, which shows what their numbers mean.

/// The moves without the bare numbers that count them, if they have such numbers.
std::optional<TypedMoves> withoutCounting(const TypedMoves& moves);

/// Moves that come with no board are taken for five in a row if one lies beyond this row or column.
constexpr int largestSmallSide = 6;
/// The board for such moves: 15×15 or larger. Empty for all others.
std::optional<RuleChoices::Size> boardToHold(const TypedMoves& moves);

/// Plays the moves from `start`, through the rules. `countFrom` is for numbers that do not show
/// whether they start at 0 or at 1.
Expected<Game, NotationError> play(const TypedMoves& moves, const Position& start,
                                   std::optional<int> countFrom);

} // namespace ttt
