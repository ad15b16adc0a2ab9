#include "ui/board/confetti.h"

#include "engine/random.h"
#include "ui/theme/theme.h"

#include <QPainter>

#include <cmath>

namespace ttt {

namespace {

QPolygonF starOfRadius(qreal radius)
{
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner)
        star << QLineF::fromPolar(corner % 2 == 0 ? radius : radius * 0.45, 90 + 36 * corner).p2();
    return star;
}

} // namespace

void paintConfetti(QPainter& painter, const QRectF& space, qreal progress)
{
    constexpr int pieces = 90;
    const Theme& theme = Theme::current();
    const std::array colours{theme.x,          theme.o,          QColor(0xffc400),
                             QColor(0x2fbf71), QColor(0xf25c9b), QColor(0x9b6bff)};
    const qreal reach = std::min(space.width(), space.height());
    const qreal size = std::clamp(reach * 0.024, 5.0, 15.0);
    const QPolygonF star = starOfRadius(size * 1.4);

    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(std::min(1.0, (1 - progress) * 5));
    const QTransform plain = painter.transform();
    Random random(1); // the same pieces in every frame
    const auto between = [&](qreal least, qreal most) {
        return least + (most - least) * random.below(1000) / 1000;
    };
    for (int piece = 0; piece < pieces; ++piece) {
        const QPointF thrown = QLineF::fromPolar(between(0.1, 0.56) * reach, between(0, 360)).p2();
        const qreal spin = between(-720, 720);
        const qreal weight = between(0.3, 0.8);
        const qreal age = progress - 0.12 * (piece % 3); // three bursts
        if (age <= 0)
            continue;
        const qreal flight = 1 - std::exp(-9 * age); // the air slows it
        const QPointF drift(std::sin(age * 12 + piece) * size,
                            (weight * age * age - 0.1 * flight) * reach);
        painter.setTransform(plain);
        painter.translate(space.center() + thrown * flight + drift);
        painter.rotate(spin * age);

        const QColor colour = colours.at(piece / 3 % colours.size());
        const bool isRing = piece % 5 == 0;
        painter.setPen(isRing ? QPen(colour, size * 0.35) : QPen(Qt::NoPen));
        painter.setBrush(isRing ? QBrush() : QBrush(colour));
        if (isRing)
            painter.drawEllipse(QPointF(), size * 0.6, size * 0.6);
        else if (piece % 5 < 3)
            painter.drawPolygon(star);
        else
            painter.drawRect(QRectF(-size * 0.8, -size * 0.3, size * 1.6, size * 0.6));
    }
    painter.restore();
}

} // namespace ttt
