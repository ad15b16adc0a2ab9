#pragma once

#include "ui/classroom/explorer/canvas.h"

namespace ttt::explorer {

/// Keeps each group and each text as a cached pixmap: copying pixels is far quicker than drawing
/// strokes and letters, and a step changes few of them. For the GUI thread only.
class CachedCanvas : public PainterCanvas {
public:
    using PainterCanvas::PainterCanvas;

    void write(const QRectF& rect, const Lettering& lettering) override;
    void group(const QRectF& rect, const QString& key, const Drawing& draw) override;
};

} // namespace ttt::explorer
