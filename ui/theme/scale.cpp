#include "ui/theme/scale.h"

#include <QApplication>
#include <QWidget>

namespace ttt {

namespace {

constexpr auto scaleProperty = "fontScale";
constexpr auto zoomProperty = "textZoom";

void setEmphasis(QWidget* widget, qreal scale, QFont::Weight weight = QFont::Normal)
{
    const QFont usual = QApplication::font();
    QFont font = widget->font(); // it may have a family of its own
    if (usual.pointSizeF() > 0)
        font.setPointSizeF(usual.pointSizeF());
    else
        font.setPixelSize(usual.pixelSize());
    widget->setProperty(scaleProperty, scale);
    const QVariant zoom = widget->window()->property(zoomProperty);
    widget->setFont(scaledFont(font, scale * (zoom.isValid() ? zoom.toReal() : 1), weight));
}

} // namespace

int roomyLineHeight(const QWidget* widget)
{
    return std::max(17, widget->fontMetrics().height());
}

QFont scaledFont(QFont font, qreal scale, QFont::Weight weight)
{
    if (font.pointSizeF() > 0)
        font.setPointSizeF(font.pointSizeF() * scale);
    else
        font.setPixelSize(qRound(font.pixelSize() * scale));
    font.setWeight(weight);
    return font;
}

void setTextStyle(QWidget* widget, TextStyle style)
{
    switch (style) {
    case TextStyle::Caption: setEmphasis(widget, 0.9); break;
    case TextStyle::Body: setEmphasis(widget, 1); break;
    case TextStyle::Strong: setEmphasis(widget, 1.1, QFont::Bold); break;
    case TextStyle::Title: setEmphasis(widget, 1.4, QFont::Bold); break;
    case TextStyle::Display: setEmphasis(widget, 2, QFont::Bold); break;
    }
}

void setTextZoom(QWidget* window, qreal zoom)
{
    window->setProperty(zoomProperty, zoom);
    setEmphasis(window, 1);
    renewTextStyles();
}

void renewTextStyles()
{
    for (QWidget* widget : QApplication::allWidgets()) {
        if (const QVariant scale = widget->property(scaleProperty); scale.isValid())
            setEmphasis(widget, scale.toReal(), widget->font().weight());
    }
}

} // namespace ttt
