#include "ui/look/style.h"

#include "ui/look/theme.h"

#include <QPainter>
#include <QStyleOption>

namespace ttt {

namespace {

constexpr qreal controlRadius = 6;

bool isAccentButton(const QStyleOption* option)
{
    const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
    return button && button->features.testFlag(QStyleOptionButton::DefaultButton) &&
           option->state.testFlag(QStyle::State_Enabled);
}

bool hasKeyboardFocus(const QStyleOption* option)
{
    return option->state.testFlags(QStyle::State_HasFocus | QStyle::State_KeyboardFocusChange);
}

void paintButtonPanel(QPainter& painter, const QStyleOption* option, bool flat)
{
    const Theme& theme = Theme::current();
    const bool down = option->state.testAnyFlags(QStyle::State_Sunken | QStyle::State_On);
    const bool hovered = option->state.testFlags(QStyle::State_MouseOver | QStyle::State_Enabled);
    if (isAccentButton(option)) {
        paintCard(painter, option->rect, hovered || down ? theme.x.darker(112) : theme.x, theme.x,
                  controlRadius);
    } else if (hovered || down) {
        paintCard(painter, option->rect, theme.tint(theme.x), down ? theme.x : theme.outline,
                  controlRadius);
    } else if (!flat) {
        paintCard(painter, option->rect, theme.surface, theme.outline, controlRadius);
    }
    if (hasKeyboardFocus(option))
        paintCard(painter, option->rect, Qt::transparent, theme.text, controlRadius, 2);
}

void paintCheckBox(QPainter& painter, const QStyleOption* option)
{
    const Theme& theme = Theme::current();
    const QRectF box = option->rect;
    const bool checked = option->state.testFlag(QStyle::State_On);
    paintCard(painter, box, checked ? theme.x : theme.surface, checked ? theme.x : theme.grid, 3);
    if (!checked)
        return;
    const auto at = [&](qreal x, qreal y) {
        return box.topLeft() + QPointF(x * box.width(), y * box.height());
    };
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.surface, box.width() / 7, Qt::SolidLine, Qt::RoundCap));
    painter.drawPolyline(QPolygonF({at(0.25, 0.52), at(0.43, 0.7), at(0.75, 0.32)}));
    painter.restore();
}

} // namespace

Style::Style() : QProxyStyle("Fusion") {}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const
{
    const Theme& theme = Theme::current();
    switch (element) {
    case PE_PanelButtonCommand: paintButtonPanel(*painter, option, false); break;
    case PE_PanelButtonTool:
        paintButtonPanel(*painter, option, option->state.testFlag(State_AutoRaise));
        break;
    case PE_IndicatorCheckBox: paintCheckBox(*painter, option); break;
    case PE_FrameLineEdit:
        paintCard(*painter, option->rect, Qt::transparent,
                  option->state.testFlag(State_HasFocus) ? theme.x : theme.grid, 3,
                  option->state.testFlag(State_HasFocus) ? 2 : 1);
        break;
    case PE_FrameFocusRect:
        if (option->state.testFlag(State_KeyboardFocusChange) &&
            !(widget && widget->inherits("QPushButton"))) // its panel has the ring already
            paintCard(*painter, option->rect, Qt::transparent, theme.text, controlRadius, 2);
        break;
    case PE_FrameGroupBox:
        paintCard(*painter, option->rect, Qt::transparent, theme.outline, controlRadius);
        break;
    default: QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
}

void Style::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                        const QWidget* widget) const
{
    if (element == CE_PushButtonLabel && isAccentButton(option)) {
        QStyleOptionButton label = *qstyleoption_cast<const QStyleOptionButton*>(option);
        label.palette.setColor(QPalette::ButtonText, Theme::current().surface);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element != CE_ToolBar) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                              const QWidget* widget) const
{
    const QSize fusion = QProxyStyle::sizeFromContents(type, option, size, widget);
    switch (type) {
    case CT_PushButton: return fusion + QSize(14, 6);
    case CT_ToolButton: return fusion + QSize(4, 6);
    case CT_ComboBox:
    case CT_LineEdit:
    case CT_SpinBox: return fusion + QSize(0, 4);
    default: return fusion;
    }
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    if (option && (metric == PM_IndicatorWidth || metric == PM_IndicatorHeight))
        return std::max(16, option->fontMetrics.height()); // grows with large text
    return QProxyStyle::pixelMetric(metric, option, widget);
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* returnData) const
{
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText)
        return 0;
    return QProxyStyle::styleHint(hint, option, widget, returnData);
}

void paintCard(QPainter& painter, const QRectF& rect, const QColor& fill, const QColor& edge,
               qreal radius, qreal edgeWidth)
{
    const qreal inset = edgeWidth / 2;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(edge, edgeWidth));
    painter.setBrush(fill);
    painter.drawRoundedRect(rect.adjusted(inset, inset, -inset, -inset), radius, radius);
    painter.restore();
}

} // namespace ttt
