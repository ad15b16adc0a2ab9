#pragma once

// Painting a board that is divided into small boards.

#include "ui/board/board_picture.h"

namespace ttt {

/// Each region's own grid, lit if the next move may be made there. It goes below the marks.
void paintRegions(QPainter& painter, const BoardPicture& picture, const BoardGeometry& geometry);

/// What goes above the marks: a large mark on each region that is won, and the outlines that the
/// coach asks for. A completed line of regions fills with colour as `lit` goes from 0 to 1.
void paintOverRegions(QPainter& painter, const BoardPicture& picture, const BoardGeometry& geometry,
                      qreal lit);

/// Outlines where `move` would send the opponent.
void paintDestination(QPainter& painter, const BoardPicture& picture, const BoardGeometry& geometry,
                      Cell move);

} // namespace ttt
