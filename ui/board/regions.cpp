#include "ui/board/regions.h"

#include "ui/theme/style.h"

#include <QPainter>

#include <algorithm>

namespace ttt {

namespace {

QRectF cardOf(const Region& region, const BoardGeometry& geometry)
{
    const qreal gap = std::max(1.5, geometry.cellSize() * 0.05);
    return geometry.rectOf(region).adjusted(gap, gap, -gap, -gap);
}

qreal cornerRadius(const BoardGeometry& geometry)
{
    return geometry.cellSize() * 0.18;
}

void paintOutlines(QPainter& painter, const BoardGeometry& geometry,
                   const std::vector<Region>& regions, const QColor& colour)
{
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, std::max(2.0, geometry.cellSize() * 0.06), Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    for (const Region& region : regions)
        painter.drawRoundedRect(cardOf(region, geometry).adjusted(3, 3, -3, -3),
                                cornerRadius(geometry), cornerRadius(geometry));
    painter.restore();
}

void paintDecided(QPainter& painter, const BoardPicture& picture, const BoardGeometry& geometry,
                  const Region& region, qreal lit)
{
    const Theme& theme = Theme::current();
    const auto owner = winnerOf(*region.outcome);
    const QColor colour = owner ? theme.of(*owner) : theme.mutedText;
    const QRectF card = cardOf(region, geometry);
    const bool isInLine = std::ranges::any_of(picture.linesOfRegions, [&](const Line& line) {
        return std::ranges::count(line, region.centre()) > 0;
    });
    if (picture.annotations.pointInto(region)) { // its small marks must stay in view
        paintCard(painter, card, withAlpha(colour, isInLine ? 0.35 : 0.08), colour,
                  cornerRadius(geometry), isInLine ? 6 : 2);
        if (owner)
            paintMark(painter, *owner, card, withAlpha(colour, 0.25));
        return;
    }
    paintCard(painter, card, withAlpha(theme.surface, 0.85), theme.grid, cornerRadius(geometry));
    if (!owner) {
        paintValueShape(painter, Value::Draw, geometry.rectOf(region.centre()));
        return;
    }
    const qreal beyond = card.width() * 0.08;
    const QRectF square = card.adjusted(-beyond, -beyond, beyond, beyond);
    paintMark(painter, *owner, square, withAlpha(colour, owner == picture.loser ? 0.25 : 1));
    if (isInLine) { // filled in, since a stroke through an X would make it another letter
        paintCard(painter, card, withAlpha(colour, lit), colour, cornerRadius(geometry));
        paintMark(painter, *owner, square, withAlpha(theme.surface, lit));
    }
}

} // namespace

void paintRegions(QPainter& painter, const BoardPicture& picture, const BoardGeometry& geometry)
{
    const Theme& theme = Theme::current();
    const QColor accent = theme.of(picture.sideToMove);
    const qreal cell = geometry.cellSize();
    for (const Region& region : picture.features.regions) {
        const QRectF card = cardOf(region, geometry);
        paintCard(painter, card, region.isInPlay ? theme.tint(accent) : theme.surface,
                  region.isInPlay ? accent : theme.grid, cornerRadius(geometry),
                  region.isInPlay ? std::clamp(cell * 0.05, 1.0, 4.0) : 1);
        painter.setPen(QPen(withAlpha(theme.grid, region.isInPlay ? 1 : 0.5), 1));
        for (const int line : {1, 2}) {
            const QPointF at =
                geometry.rectOf(step(region.corner, {line, line})).topLeft() + QPointF(0.5, 0.5);
            painter.drawLine(
                QLineF(at.x(), card.top() + cell / 6, at.x(), card.bottom() - cell / 6));
            painter.drawLine(
                QLineF(card.left() + cell / 6, at.y(), card.right() - cell / 6, at.y()));
        }
    }
}

void paintOverRegions(QPainter& painter, const BoardPicture& picture, const BoardGeometry& geometry,
                      qreal lit)
{
    const Theme& theme = Theme::current();
    for (const Region& region : picture.features.regions) {
        if (region.outcome)
            paintDecided(painter, picture, geometry, region, lit);
    }
    paintOutlines(painter, geometry, picture.annotations.outlined, theme.good);
}

void paintDestination(QPainter& painter, const BoardPicture& picture, const BoardGeometry& geometry,
                      Cell move)
{
    if (const auto destination = picture.sendsTo.find(move); destination != picture.sendsTo.end())
        paintOutlines(painter, geometry, destination->second,
                      Theme::current().of(opponent(picture.sideToMove)));
}

} // namespace ttt
