#pragma once

#include <QRectF>

class QPainter;

namespace ttt {

/// Stars, rings and ribbons that burst from the middle of `space` and flutter down, as `progress`
/// goes from 0 to 1.
void paintConfetti(QPainter& painter, const QRectF& space, qreal progress);

} // namespace ttt
