#pragma once

// The look of a Go board, which players of five in a row are used to. X is black and O white.

#include "ui/board/board_picture.h"

namespace ttt {

QColor woodColour();
/// Lines through the centres of the cells, and the star points.
void paintIntersections(QPainter& painter, const Rules& rules, const BoardGeometry& geometry);
void paintStone(QPainter& painter, Mark mark, const QRectF& cell, qreal opacity = 1);
/// Stands out from both colours of stone, and from the wood.
QColor accentOnStones();
/// For what is written on that side's stones.
QColor inkOn(Mark mark);

} // namespace ttt
