#include "ui/theme/icons.h"

#include "ui/theme/theme.h"

#include <QApplication>
#include <QIconEngine>
#include <QPainter>
#include <QPainterPath>

namespace ttt {

namespace {

constexpr qreal glyphSize = 24;

QPainterPath strokes(std::initializer_list<QList<QPointF>> polylines)
{
    QPainterPath path;
    for (const QList<QPointF>& points : polylines)
        path.addPolygon(points);
    return path;
}

QPainterPath mirrored(const QPainterPath& path)
{
    return QTransform(-1, 0, 0, 1, glyphSize, 0).map(path);
}

QPainterPath outlineOf(Glyph glyph)
{
    QPainterPath path;
    switch (glyph) {
    case Glyph::New:
        return strokes(
            {{{9, 4}, {9, 20}}, {{15, 4}, {15, 20}}, {{4, 9}, {20, 9}}, {{4, 15}, {20, 15}}});
    case Glyph::Undo:
        path = strokes({{{9, 5}, {4, 10}, {9, 15}}, {{4, 10}, {15, 10}}});
        path.arcTo(10, 10, 10, 10, 90, -180);
        path.lineTo(12, 20);
        return path;
    case Glyph::Redo: return mirrored(outlineOf(Glyph::Undo));
    case Glyph::Hint:
        path = strokes({{{10, 21}, {14, 21}}, {{9, 17}, {15, 17}}});
        path.arcTo(5.5, 3, 13, 13, -50, 280);
        path.closeSubpath();
        return path;
    case Glyph::Settings:
        path = strokes(
            {{{3, 7}, {5, 7}}, {{11, 7}, {21, 7}}, {{3, 17}, {13, 17}}, {{19, 17}, {21, 17}}});
        path.addEllipse({8, 7}, 3, 3);
        path.addEllipse({16, 17}, 3, 3);
        return path;
    case Glyph::Play: return strokes({{{7, 5}, {19, 12}, {7, 19}, {7, 5}}});
    case Glyph::Pause: return strokes({{{8, 5}, {8, 19}}, {{16, 5}, {16, 19}}});
    case Glyph::First: return strokes({{{6, 6}, {6, 18}}, {{17, 6}, {11, 12}, {17, 18}}});
    case Glyph::Previous: return strokes({{{15, 6}, {9, 12}, {15, 18}}});
    case Glyph::Next: return mirrored(outlineOf(Glyph::Previous));
    case Glyph::Last: return mirrored(outlineOf(Glyph::First));
    }
    return path;
}

class GlyphEngine : public QIconEngine {
public:
    explicit GlyphEngine(Glyph glyph) : m_glyph(glyph) {}

    QIconEngine* clone() const override { return new GlyphEngine(m_glyph); }

    void paint(QPainter* painter, const QRect& rect, QIcon::Mode mode, QIcon::State) override
    {
        const Theme& theme = Theme::current();
        const QColor colour =
            mode == QIcon::Disabled ? withAlpha(theme.mutedText, 0.55) : theme.text;
        const QPainterPath path = outlineOf(m_glyph);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->translate(rect.topLeft());
        painter->scale(rect.width() / glyphSize, rect.height() / glyphSize);
        painter->strokePath(QApplication::isRightToLeft() ? mirrored(path) : path,
                            QPen(colour, 1.9, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter->restore();
    }

    QPixmap pixmap(const QSize& size, QIcon::Mode mode, QIcon::State state) override
    {
        QPixmap picture(size);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        paint(&painter, picture.rect(), mode, state);
        return picture;
    }

private:
    Glyph m_glyph;
};

} // namespace

QIcon iconOf(Glyph glyph)
{
    return QIcon(new GlyphEngine(glyph));
}

} // namespace ttt
