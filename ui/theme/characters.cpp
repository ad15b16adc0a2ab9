#include "ui/theme/characters.h"

#include <QPainter>
#include <QPainterPath>

namespace ttt {

namespace {

const QColor ink(0x232a3b);

/// Draws on a square of 100 by 100.
class Sketch {
public:
    Sketch(QPainter& painter, const QRectF& square, Mood mood) : m_painter(painter), m_mood(mood)
    {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.translate(square.topLeft());
        painter.scale(square.width() / 100, square.height() / 100);
    }
    ~Sketch() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(Sketch)

    void oval(const QColor& colour, QPointF centre, qreal halfWidth, qreal halfHeight)
    {
        fillWith(colour).drawEllipse(centre, halfWidth, halfHeight);
    }
    void dot(const QColor& colour, QPointF centre, qreal size) { oval(colour, centre, size, size); }
    void box(const QColor& colour, const QRectF& rect, qreal corner)
    {
        fillWith(colour).drawRoundedRect(rect, corner, corner);
    }
    void polygon(const QColor& colour, const QList<QPointF>& corners)
    {
        fillWith(colour).setPen(QPen(colour, 4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        m_painter.drawPolygon(QPolygonF(corners));
    }
    /// The polygon, and its mirror image on the other side of the face.
    void pair(const QColor& colour, QList<QPointF> corners)
    {
        polygon(colour, corners);
        for (QPointF& corner : corners)
            corner.setX(100 - corner.x());
        polygon(colour, corners);
    }
    /// A line that sags by `sag` in the middle.
    void curve(const QColor& colour, QPointF centre, qreal halfWidth, qreal sag)
    {
        QPainterPath path(centre - QPointF(halfWidth, sag / 2));
        path.quadTo(centre + QPointF(0, sag * 1.5), centre + QPointF(halfWidth, -sag / 2));
        m_painter.strokePath(path, QPen(colour, 4.5, Qt::SolidLine, Qt::RoundCap));
    }

    void eyes(qreal height, qreal apart, const QColor& colour = ink)
    {
        for (const qreal x : {50 - apart, 50 + apart}) {
            if (m_mood == Mood::Glad || m_mood == Mood::Sorry)
                curve(colour, {x, height}, 6, m_mood == Mood::Glad ? -5 : 3);
            else
                dot(colour,
                    QPointF(x, height) + (m_mood == Mood::Thinking ? QPointF(3, -4) : QPointF()),
                    5.5);
        }
    }
    void mouth(qreal height, const QColor& colour = ink)
    {
        switch (m_mood) {
        case Mood::Calm: curve(colour, {50, height}, 9, 4); break;
        case Mood::Thinking: curve(colour, {53, height}, 5, 0); break;
        case Mood::Glad: curve(colour, {50, height}, 12, 7); break;
        case Mood::Sorry: curve(colour, {50, height}, 8, -4); break;
        }
    }

private:
    QPainter& fillWith(const QColor& colour)
    {
        m_painter.setPen(Qt::NoPen);
        m_painter.setBrush(colour);
        return m_painter;
    }

    QPainter& m_painter;
    Mood m_mood;
};

void drawDie(Sketch& sketch)
{
    sketch.box(0xb79cf2, {10, 12, 80, 80}, 20);
    for (const QPointF pip : {QPointF(25, 27), {75, 27}, {25, 78}, {75, 78}})
        sketch.dot(Qt::white, pip, 6);
    sketch.eyes(48, 14);
    sketch.mouth(64);
}

void drawChick(Sketch& sketch)
{
    sketch.polygon(0xf5b81f, {{42, 22}, {40, 8}, {50, 15}, {58, 6}, {58, 22}});
    sketch.oval(0xffd23f, {50, 56}, 42, 38);
    sketch.oval(0xffa58a, {22, 66}, 8, 5);
    sketch.oval(0xffa58a, {78, 66}, 8, 5);
    sketch.eyes(50, 17);
    sketch.polygon(0xf07818, {{42, 63}, {58, 63}, {50, 73}});
}

void drawFox(Sketch& sketch)
{
    sketch.pair(0xd9601f, {{13, 9}, {44, 28}, {12, 52}});
    sketch.oval(0xf08438, {50, 58}, 43, 35);
    sketch.pair(0xfff4e6, {{11, 66}, {36, 64}, {50, 80}, {50, 91}, {27, 86}});
    sketch.eyes(52, 18);
    sketch.oval(ink, {50, 77}, 7, 5.5);
}

void drawOwl(Sketch& sketch)
{
    sketch.pair(0x2c8a80, {{14, 9}, {42, 24}, {12, 44}});
    sketch.oval(0x3aa79b, {50, 56}, 42, 39);
    sketch.dot(0xfff4e6, {32, 50}, 18);
    sketch.dot(0xfff4e6, {68, 50}, 18);
    sketch.eyes(50, 18);
    sketch.polygon(0xffc233, {{44, 66}, {56, 66}, {50, 79}});
}

void drawRobot(Sketch& sketch)
{
    const QColor glow(0x7df0ff);
    sketch.box(0x6f7f9e, {47, 10, 6, 18}, 2);
    sketch.dot(0xff6b81, {50, 10}, 7);
    sketch.box(0x6f7f9e, {3, 47, 94, 24}, 7);
    sketch.box(0xa3b2cf, {11, 25, 78, 68}, 18);
    sketch.box(ink, {20, 36, 60, 46}, 12);
    sketch.eyes(54, 14, glow);
    sketch.mouth(70, glow);
}

void drawHuman(Sketch& sketch)
{
    sketch.dot(0x7a5238, {50, 48}, 42);
    sketch.oval(0xf2c197, {50, 60}, 37, 34);
    sketch.eyes(56, 15);
    sketch.mouth(74);
}

} // namespace

void paintCharacter(QPainter& painter, Level level, const QRectF& square, Mood mood)
{
    Sketch sketch(painter, square, mood);
    switch (level) {
    case Level::Random: drawDie(sketch); break;
    case Level::Easy: drawChick(sketch); break;
    case Level::Medium: drawFox(sketch); break;
    case Level::Hard: drawOwl(sketch); break;
    case Level::Perfect: drawRobot(sketch); break;
    }
}

QIcon characterIcon(std::optional<Level> level)
{
    QPixmap picture(128, 128);
    picture.fill(Qt::transparent);
    {
        QPainter painter(&picture);
        if (level) {
            paintCharacter(painter, *level, picture.rect());
        } else {
            Sketch sketch(painter, picture.rect(), Mood::Calm);
            drawHuman(sketch);
        }
    }
    return picture;
}

QColor cupGold()
{
    return 0xe0a010;
}

void paintCup(QPainter& painter, const QRectF& square, const QColor& colour)
{
    Sketch sketch(painter, square, Mood::Calm);
    sketch.box(colour, {28, 10, 44, 24}, 3);
    sketch.oval(colour, {50, 34}, 22, 26);
    sketch.box(colour, {45, 55, 10, 24}, 2);
    sketch.box(colour, {30, 77, 40, 11}, 4);
    painter.setPen(QPen(colour, 6));
    painter.setBrush(Qt::NoBrush);
    for (const qreal x : {27.0, 73.0})
        painter.drawEllipse(QPointF(x, 31), 12, 13);
}

} // namespace ttt
