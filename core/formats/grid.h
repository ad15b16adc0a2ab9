#pragma once

// From the rows of a typed board to its cells, and from those to marks.

#include "formats/notation.h"

namespace ttt {

using Lines = std::vector<std::string>;
/// The text of each cell, row by row.
using CellTexts = std::vector<std::vector<std::string>>;

/// The size that the user is known to want, if any.
using WantedSize = std::optional<RuleChoices::Size>;

/// Marks in a rectangle, whether or not play can reach them.
struct Grid {
    RuleChoices::Size size;
    Marks marks;

    bool operator==(const Grid&) const = default;
    bool isSquare() const { return size.width == size.height; }
    /// A board of any other shape may be what damage has made of one.
    bool isExpected(WantedSize wanted) const { return isSquare() || size == wanted; }
};

/// `index` is a place in Lines.
NotationError errorOnLine(SyntaxError cause, std::string_view text, std::size_t index);

/// Whether it could stand for a mark or for an empty cell.
bool isCellText(std::string_view text);

/// Empty unless the rows are even, make a board, and use their symbols in one consistent way.
/// A single row is folded into the wanted size, or else into a square.
std::optional<Grid> toGrid(const CellTexts& rows, WantedSize wanted);

/// Tries each way to cut the rows into cells, and gives the likeliest board.
std::optional<Grid> gridOfRows(const Lines& rows, WantedSize wanted);

/// Keeps the likelier of two readings in `best`: the wanted size, then a square, then the earlier.
void keepLikelier(std::optional<Grid>& best, std::optional<Grid> other, WantedSize wanted);

} // namespace ttt
