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
    const QFont usual = QApplication::font();
    QFont font = widget->font(); // it may have a family of its own
    if (usual.pointSizeF() > 0)
        font.setPointSizeF(usual.pointSizeF());
    else
        font.setPixelSize(usual.pixelSize());
    widget->setProperty(scaleProperty, scale);
    widget->setFont(scaledFont(font, scale, weight));
}

void renewEmphasis()
{
    for (QWidget* widget : QApplication::allWidgets()) {
        if (const QVariant scale = widget->property(scaleProperty); scale.isValid())
            setEmphasis(widget, scale.toReal(), widget->font().weight());
    }
}

} // namespace ttt
