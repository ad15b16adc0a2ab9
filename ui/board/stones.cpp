#include "ui/board/stones.h"

#include <QPainter>

namespace ttt {

namespace {

/// Near each corner, in the centre, and on the largest boards halfway along each side.
bool isStarPoint(const Rules& rules, Cell cell)
{
    const int inset = std::min(rules.width, rules.height) >= 13 ? 3 : 2;
    const auto isNearEdge = [inset](int at, int side) {
        return at == inset || at == side - 1 - inset;
    };
    const auto isMiddle = [](int at, int side) { return 2 * at + 1 == side; };
    const int edges = (isNearEdge(cell.column, rules.width) ? 1 : 0) +
                      (isNearEdge(cell.row, rules.height) ? 1 : 0);
    const int middles =
        (isMiddle(cell.column, rules.width) ? 1 : 0) + (isMiddle(cell.row, rules.height) ? 1 : 0);
    return edges == 2 || middles == 2 || (edges + middles == 2 && rules.width > 15);
}

} // namespace

QColor woodColour()
{
    const Theme& theme = Theme::current();
    if (&theme == &Theme::highContrast())
        return theme.surface;
    return &theme == &Theme::dark() ? QColor(0x7d6034) : QColor(0xf0d9a8);
}

void paintIntersections(QPainter& painter, const Rules& rules, const BoardGeometry& geometry)
{
    const QColor colour = withAlpha(Theme::current().text, 0.6);
    // Thin lines are sharp only on whole pixels.
    const auto pointOf = [&](Cell cell) {
        const QPointF centre = geometry.rectOf(cell).center();
        return QPointF(std::floor(centre.x()) + 0.5, std::floor(centre.y()) + 0.5);
    };
    painter.setPen(QPen(colour, 1));
    for (int column = 0; column < rules.width; ++column)
        painter.drawLine(pointOf({column, 0}), pointOf({column, rules.height - 1}));
    for (int row = 0; row < rules.height; ++row)
        painter.drawLine(pointOf({0, row}), pointOf({rules.width - 1, row}));
    painter.setPen(QPen(colour, 3, Qt::SolidLine, Qt::SquareCap, Qt::MiterJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawRect(QRectF(pointOf({0, 0}), pointOf({rules.width - 1, rules.height - 1})));
    painter.setPen(
        QPen(Theme::current().text, geometry.cellSize() * 0.2, Qt::SolidLine, Qt::RoundCap));
    for (const Cell cell : rules.cells()) {
        if (isStarPoint(rules, cell))
            painter.drawPoint(pointOf(cell));
    }
}

void paintStone(QPainter& painter, Mark mark, const QRectF& cell, qreal opacity)
{
    const qreal radius = cell.width() * 0.45;
    QRadialGradient shine(cell.center() - QPointF(radius, radius) * 0.35, radius * 1.4);
    shine.setColorAt(0, mark == Mark::X ? QColor(0x555555) : QColor(0xffffff));
    shine.setColorAt(1, mark == Mark::X ? QColor(0x050505) : QColor(0xd4d4d4));
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(opacity);
    painter.setPen(QPen(Theme::current().mutedText, 1));
    painter.setBrush(shine);
    painter.drawEllipse(cell.center(), radius, radius);
    painter.restore();
}

QColor accentOnStones()
{
    return 0xf0343f;
}

QColor inkOn(Mark mark)
{
    return mark == Mark::X ? Qt::white : Qt::black;
}

} // namespace ttt
