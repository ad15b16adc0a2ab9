#pragma once

#include <QPointF>

namespace ttt::testing {

/// What QDragEnterEvent takes.
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
using DragPoint = QPointF;
#else
using DragPoint = QPoint;
#endif

} // namespace ttt::testing
