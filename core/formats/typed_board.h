#pragma once

// Finds the board in typed text: a list in brackets, or a drawing.

#include "formats/grid.h"

namespace ttt {

struct TypedBoard {
    std::vector<Grid> grids; ///< One, or two if the text could mean either.
    Lines linesBelow;
};

/// `lines` are in plain characters. Only a title may stand above the board.
std::optional<TypedBoard> findBoard(const Lines& lines, WantedSize wanted);

} // namespace ttt
