#pragma once

#include <QProxyStyle>

namespace ttt {

/// Fusion, which obeys a palette on every platform, with flat rounded controls and a clear focus
/// ring. A dialog's default button is filled with the accent colour.
class Style : public QProxyStyle {
public:
    Style();

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                            QPainter* painter, const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                           const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option,
                    const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* returnData) const override;

private:
    void drawToolButton(const QStyleOption* option, QPainter* painter, const QWidget* widget) const;
};

/// A rounded rectangle inside `rect`, as used for cards and buttons.
void paintCard(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& edge,
               qreal radius, qreal edgeWidth = 1);

/// A card of the theme's surface that is raised by a soft shadow, all within `rect`. With an
/// `accent` it is lit in that colour.
void paintPanel(QPainter& painter, const QRectF& rect, const QColor& accent = {});
/// Paints only that shadow, and returns where the card goes.
QRectF paintShadow(QPainter& painter, const QRectF& rect, qreal radius);

} // namespace ttt
