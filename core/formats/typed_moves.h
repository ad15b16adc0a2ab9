#pragma once

// Finds the moves in typed lines, and refuses lines that are not one game in the order of play.

#include "formats/grid.h"
#include "formats/move_scanner.h"

namespace ttt {

// These take one line, in plain characters.

/// Whether a cell is written in it as "b2" or "(1, 1)".
bool namesACell(const std::string& line);
bool holdsOnlyMoves(const std::string& line);
/// Words, a date or a size with no cell among them, or a tag such as [White "f16"].
bool isTitle(const std::string& line);

/// The moves in `lines`, from the one at the index `first`. Titles may stand above and below them.
/// Anything else that is no move is an error.
Expected<TypedMoves, NotationError> findMoves(const Lines& lines, std::size_t first = 0);

} // namespace ttt
