#pragma once

// Painting a board that is divided into small boards.

#include "ui/board/board_picture.h"

namespace ttt {

/// Each region's own grid, lit if the next move may be made there. It goes below the marks.
void paintRegions(QPainter& painter, const BoardPicture& picture, const BoardGeometry& geometry);

/// A large mark over each region that is won. `lit`, from 0 to 1, is for a completed line of them.
void paintDecidedRegions(QPainter& painter, const BoardPicture& picture,
                         const BoardGeometry& geometry, qreal lit);

/// Outlines where `move` would send the opponent.
void paintDestination(QPainter& painter, const BoardPicture& picture, const BoardGeometry& geometry,
                      Cell move);

} // namespace ttt
