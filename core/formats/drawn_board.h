#pragma once

// Boards as programs print them and people draw them.

#include "formats/grid.h"

namespace ttt {

/// What `lines` show, once rules, frames and labels are set aside: no board, one, or two if lines
/// of dashes could as well be rows as rules.
std::vector<Grid> gridsDrawnIn(const Lines& lines, WantedSize wanted);

} // namespace ttt
