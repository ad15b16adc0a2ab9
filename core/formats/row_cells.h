#pragma once

// The ways to cut the rows of a drawn board into cells.

#include "formats/grid.h"

namespace ttt {

/// Tries each way, inside a frame and without one, and gives the likeliest board.
std::optional<Grid> gridOfRows(const Lines& rows, WantedSize wanted);

} // namespace ttt
