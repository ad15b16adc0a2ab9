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

void paintDecidedRegions(QPainter& painter, const BoardPicture& picture,
                         const BoardGeometry& geometry, qreal lit)
{
    const Theme& theme = Theme::current();
    for (const Region& region : picture.features.regions) {
        if (!region.outcome)
            continue;
        const auto owner = winnerOf(*region.outcome);
        const QColor colour = owner ? theme.of(*owner) : theme.mutedText;
        const bool isInLine =
            lit > 0 && std::ranges::any_of(picture.linesOfRegions, [&](const Line& line) {
                return std::ranges::count(line, region.centre()) > 0;
            });
        const bool isSolid = isInLine && !picture.isDefeat;
        const QRectF card = cardOf(region, geometry);
        paintCard(painter, card, isSolid ? colour : withAlpha(theme.surface, 0.8),
                  isInLine ? colour : theme.grid, cornerRadius(geometry), isInLine ? 4 : 1);
        if (owner) {
            const qreal beyond = card.width() * 0.08;
            paintMark(painter, *owner, card.adjusted(-beyond, -beyond, beyond, beyond),
                      isSolid ? theme.surface : colour);
        } else {
            paintValueShape(painter, Value::Draw, geometry.rectOf(region.centre()));
        }
    }
}

void paintDestination(QPainter& painter, const BoardPicture& picture, const BoardGeometry& geometry,
                      Cell move)
{
    const auto destination = picture.sendsTo.find(move);
    if (destination == picture.sendsTo.end())
        return;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(Theme::current().of(opponent(picture.sideToMove)),
                        std::max(2.0, geometry.cellSize() * 0.06), Qt::DashLine));
    painter.setBrush(Qt::NoBrush);
    for (const Region& region : destination->second)
        painter.drawRoundedRect(cardOf(region, geometry).adjusted(3, 3, -3, -3),
                                cornerRadius(geometry), cornerRadius(geometry));
    painter.restore();
}

} // namespace ttt
