#include "ui/theme/fonts.h"

#include <QApplication>
#include <QWidget>

namespace ttt {

namespace {

constexpr auto scaleProperty = "fontScale";

} // namespace

QFont scaledFont(QFont font, qreal scale, QFont::Weight weight)
{
    if (font.pointSizeF() > 0)
        font.setPointSizeF(font.pointSizeF() * scale);
    else
        font.setPixelSize(qRound(font.pixelSize() * scale));
    font.setWeight(weight);
    return font;
}

void setEmphasis(QWidget* widget, qreal scale, QFont::Weight weight)
{
    QFont usual = QApplication::font();
    usual.setResolveMask(0); // so that the widget keeps a family of its own
    widget->setProperty(scaleProperty, scale);
    widget->setFont(scaledFont(usual, scale, weight).resolve(widget->font()));
}

void renewEmphasis()
{
    for (QWidget* widget : QApplication::allWidgets()) {
        if (const QVariant scale = widget->property(scaleProperty); scale.isValid())
            setEmphasis(widget, scale.toReal(), widget->font().weight());
    }
}

} // namespace ttt
