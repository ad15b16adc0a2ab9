#pragma once

#include <QRectF>
#include <QString>

#include <functional>

class QPainter;

namespace ttt::explorer {

using StampPainter = std::function<void(QPainter&, const QRectF&)>;

/// Paints a small picture into `rect`, on whole pixels. `paint` runs only if nothing called `name`
/// has been painted lately at this size and in this theme: copying pixels is far quicker than
/// drawing strokes and letters, and a step changes few of them.
void stamp(QPainter& painter, const QRectF& rect, const QString& name, const StampPainter& paint);

} // namespace ttt::explorer
