#pragma once

#include "ui/classroom/explorer/canvas.h"

#include <QXmlStreamWriter>

namespace ttt::explorer {

/// Writes SVG, with text that stays text. Qt's own writer is in a module that is not packaged.
class SvgCanvas : public Canvas {
public:
    /// `view` is the part of the drawing that fills a page of that size.
    SvgCanvas(const QRectF& view, const QSizeF& millimetres);

    void line(const QLineF& line, const QPen& pen) override;
    void shape(const QPainterPath& path, const QPen& pen, const QColor& fill) override;
    void write(const QRectF& rect, const Lettering& lettering) override;

    /// Ends the drawing, and gives the file.
    QByteArray finish();

private:
    QByteArray m_bytes;
    QXmlStreamWriter m_xml{&m_bytes};
};

} // namespace ttt::explorer
