#pragma once

// The grammar of typed boards, from the smallest part to the whole. All text here is in plain
// characters (typed_text.h).

#include "formats/notation.h"

namespace ttt {

/// The text of each cell, row by row.
using CellTexts = QList<QStringList>;
/// The size that the user is known to want, if any.
using WantedSize = std::optional<RuleChoices::Size>;

/// Marks in a rectangle, whether or not play can reach them.
struct Grid {
    RuleChoices::Size size;
    Marks marks;
    // What the drawing says of how moves below it are written.
    bool countsFromZero = false;
    bool isKeypad = false;      ///< Its top row is numbered 7 8 9.
    bool hasOtherNames = false; ///< By its labels, a1 is not the cell at the top left.

    bool isSquare() const { return size.width == size.height; }
    /// Square, or of the wanted size. Any other shape may be the result of damage to the text.
    bool isExpected(WantedSize wanted) const { return isSquare() || size == wanted; }
};

// 1. grid.cpp: from rows to cells, and from cells to marks.

/// Whether it could stand for a mark or for an empty cell.
bool isCellText(const QString& text);

/// Empty unless the rows are even, make a board, and use their symbols in one consistent way.
/// A single row is folded into the wanted size, or else into a square.
std::optional<Grid> toGrid(const CellTexts& rows, WantedSize wanted);
/// Tries each way to cut the rows into cells, and gives the likeliest board.
std::optional<Grid> gridOfRows(const QStringList& rows, WantedSize wanted);
/// The likelier of two readings: the wanted size, then a square, then the first.
std::optional<Grid> likelier(const std::optional<Grid>& first, const std::optional<Grid>& second,
                             WantedSize wanted);

// 2. drawn_board.cpp: from the lines of a drawing to its rows.

/// What `lines` show, once rules, frames and labels are set aside: no board, one, or two if lines
/// of dashes could as well be rows as rules.
std::vector<Grid> gridsDrawnIn(const QStringList& lines, WantedSize wanted);

// 3. typed_board.cpp: finding the board in a text, as a list in brackets or as a drawing.

struct TypedBoard {
    std::vector<Grid> grids; ///< One, or two if the text could mean either.
    qsizetype begin = 0;     ///< The index of its first line.
    qsizetype end = 0;       ///< The index of the line after its last.
};

/// Only a title may stand above the board.
std::optional<TypedBoard> findBoard(const QStringList& lines, WantedSize wanted);
/// An error if its lines look like two boards, or if the title or the caption next to it looks
/// like one of its rows with a stray word in it.
std::optional<NotationError> whyNotOneBoard(const TypedBoard& board, const QStringList& lines,
                                            WantedSize wanted);
/// For lines in which no board was found: the word or the row that is most likely at fault.
NotationError whyNoBoard(const QStringList& lines);

} // namespace ttt
