#pragma once

// Text that is part of a picture, and so takes its size from the picture.

#include "learn/search/trace_cursor.h"

#include <QColor>
#include <QRectF>

class QPainter;

namespace ttt::explorer {

/// Centred, and smaller than `size` pixels if it would not fit.
void paintFitted(QPainter& painter, const QRectF& rect, const QString& text, qreal size,
                 const QColor& colour, bool bold = false);

/// What is known about a node. A value is filled in, and a mere bound is hollow.
void paintStatus(QPainter& painter, const textbook::NodeView& node, const QRectF& pill);

} // namespace ttt::explorer
