#pragma once

// From the cells of a typed board, each still a piece of text, to marks.

#include "formats/notation.h"

namespace ttt {

using Lines = std::vector<std::string>;
/// The text of each cell, row by row.
using CellTexts = std::vector<std::vector<std::string>>;

/// Marks in a rectangle, whether or not play can reach them.
struct Grid {
    RuleChoices::Size size;
    Marks marks;

    bool isSquare() const { return size.width == size.height; }
};

/// The size that the user is known to want, if any.
using WantedSize = std::optional<RuleChoices::Size>;

/// Empty unless the rows are even, make a board, and use their symbols in one consistent way.
/// A single row is folded into the wanted size, or else into a square.
std::optional<Grid> toGrid(const CellTexts& rows, WantedSize wanted);

/// Keeps the likelier of two readings in `best`: the wanted size, then a square, then the earlier.
void keepLikelier(std::optional<Grid>& best, std::optional<Grid> other, WantedSize wanted);

} // namespace ttt
