#pragma once

// The grammar of typed boards: from lines to rows, from rows to cells, and from cells to marks.
// All text here is in plain characters.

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
    /// A board of any other shape may be what damage has made of one.
    bool isExpected(WantedSize wanted) const { return isSquare() || size == wanted; }
};

/// Whether it could stand for a mark or for an empty cell.
bool isCellText(const QString& text);

/// Empty unless the rows are even, make a board, and use their symbols in one consistent way.
/// A single row is folded into the wanted size, or else into a square.
std::optional<Grid> toGrid(const CellTexts& rows, WantedSize wanted);
/// Tries each way to cut the rows into cells, and gives the likeliest board.
std::optional<Grid> gridOfRows(const QStringList& rows, WantedSize wanted);
/// What `lines` show, once rules, frames and labels are set aside: no board, one, or two if lines
/// of dashes could as well be rows as rules.
std::vector<Grid> gridsDrawnIn(const QStringList& lines, WantedSize wanted);

/// The likelier of two readings: the wanted size, then a square, then the first.
std::optional<Grid> likelier(const std::optional<Grid>& first, const std::optional<Grid>& second,
                             WantedSize wanted);

} // namespace ttt
