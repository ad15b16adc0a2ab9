#pragma once

// What a tree is drawn on. One drawing routine thus serves the screen, paper and SVG.

#include <QFont>
#include <QPainterPath>
#include <QPen>

#include <functional>

class QPainter;

namespace ttt::explorer {

/// Text that is part of a picture, and so takes its size from the picture.
struct Lettering {
    QString text;
    qreal size = 13;
    QColor colour = Qt::black;
    bool bold = false;

    /// Smaller than `size` if the text would not fit the width.
    QFont fontWithin(qreal width) const;
};

class Canvas {
public:
    using Drawing = std::function<void(Canvas&)>;

    virtual ~Canvas() = default;

    virtual void line(const QLineF& line, const QPen& pen) = 0;
    /// An invalid colour leaves it hollow.
    virtual void shape(const QPainterPath& path, const QPen& pen, const QColor& fill) = 0;
    /// One line, centred.
    virtual void write(const QRectF& rect, const Lettering& lettering) = 0;
    /// A small drawing within `rect`. Those with the same key and size must look the same.
    virtual void group(const QRectF& /*rect*/, const QString& /*key*/, const Drawing& draw)
    {
        draw(*this);
    }

    void box(const QRectF& rect, qreal radius, const QPen& pen, const QColor& fill = {});
};

/// Any thread may use one that paints on an image or a PDF.
class PainterCanvas : public Canvas {
public:
    explicit PainterCanvas(QPainter& painter);

    void line(const QLineF& line, const QPen& pen) override;
    void shape(const QPainterPath& path, const QPen& pen, const QColor& fill) override;
    void write(const QRectF& rect, const Lettering& lettering) override;

protected:
    QPainter& painter() const { return m_painter; }

private:
    QPainter& m_painter;
};

} // namespace ttt::explorer
