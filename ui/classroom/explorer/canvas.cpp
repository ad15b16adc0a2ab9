#include "ui/classroom/explorer/canvas.h"

#include <QPainter>

namespace ttt::explorer {

QFont Lettering::fontWithin(qreal width) const
{
    QFont font;
    font.setBold(bold);
    font.setHintingPreference(QFont::PreferNoHinting); // so that it scales evenly
    font.setPixelSize(std::max(1, qRound(size)));
    const qreal natural = QFontMetricsF(font).horizontalAdvance(text);
    if (natural > width)
        font.setPixelSize(std::max(1, static_cast<int>(size * width / natural)));
    return font;
}

void Canvas::box(const QRectF& rect, qreal radius, const QPen& pen, const QColor& fill)
{
    QPainterPath path;
    path.addRoundedRect(rect, radius, radius);
    shape(path, pen, fill);
}

PainterCanvas::PainterCanvas(QPainter& painter) : m_painter(painter)
{
    painter.setLayoutDirection(Qt::LeftToRight);
    painter.setRenderHint(QPainter::Antialiasing);
}

void PainterCanvas::line(const QLineF& line, const QPen& pen)
{
    m_painter.setPen(pen);
    m_painter.drawLine(line);
}

void PainterCanvas::shape(const QPainterPath& path, const QPen& pen, const QColor& fill)
{
    m_painter.setPen(pen);
    m_painter.setBrush(fill.isValid() ? QBrush(fill) : QBrush());
    m_painter.drawPath(path);
}

void PainterCanvas::write(const QRectF& rect, const Lettering& lettering)
{
    m_painter.setFont(lettering.fontWithin(rect.width()));
    m_painter.setPen(lettering.colour);
    m_painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip, lettering.text);
}

} // namespace ttt::explorer
