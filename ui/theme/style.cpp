#include "ui/theme/style.h"

#include "ui/theme/scale.h"
#include "ui/theme/theme.h"

#include <QPainter>
#include <QStyleOption>

namespace ttt {

namespace {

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
                  radius::control);
    } else if (hovered || down) {
        paintCard(painter, option->rect, theme.tint(theme.x), down ? theme.x : theme.outline,
                  radius::control);
    } else if (!flat) {
        paintCard(painter, option->rect, theme.surface, theme.outline, radius::control);
    }
    if (hasKeyboardFocus(option))
        paintCard(painter, option->rect, Qt::transparent, theme.text, radius::control, 2);
}

/// Also for a button with the property "opensAChoice", whose choices are not in a menu.
int menuArrowWidth(const QStyleOption* option, const QWidget* widget)
{
    const auto* button = qstyleoption_cast<const QStyleOptionToolButton*>(option);
    return button && (button->features.testFlag(QStyleOptionToolButton::HasMenu) ||
                      (widget && widget->property("opensAChoice").toBool()))
               ? option->fontMetrics.height() * 2 / 3
               : 0;
}

void paintMenuArrow(QPainter& painter, const QRectF& space)
{
    const qreal arm = space.width() * 0.3;
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(
        QPen(Theme::current().mutedText, 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.drawPolyline(QPolygonF({{-arm, 0}, {0, arm}, {arm, 0}}).translated(space.center()));
    painter.restore();
}

// Fusion shades its edges and handles from the background, which leaves none on a dark one.

void paintFieldFrame(QPainter& painter, const QStyleOption* option)
{
    const bool focused = option->state.testFlag(QStyle::State_HasFocus);
    paintCard(painter, option->rect, Qt::transparent,
              focused ? Theme::current().x : Theme::current().grid, 3, focused ? 2 : 1);
}

void paintTab(QPainter& painter, const QStyleOption* option)
{
    const QRect tab = option->rect;
    if (option->state.testFlag(QStyle::State_Selected))
        painter.fillRect(tab.adjusted(4, tab.height() - 4, -4, -1), Theme::current().x);
    if (hasKeyboardFocus(option))
        paintCard(painter, tab, Qt::transparent, Theme::current().text, 3, 2);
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

void paintRadioButton(QPainter& painter, const QStyleOption* option)
{
    const Theme& theme = Theme::current();
    const bool checked = option->state.testFlag(QStyle::State_On);
    const qreal size = option->rect.width();
    paintCard(painter, option->rect, theme.surface, checked ? theme.x : theme.grid, size / 2,
              checked ? size / 3.5 : 1);
}

} // namespace

Style::Style() : QProxyStyle("Fusion") {}

void Style::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                          const QWidget* widget) const
{
    const Theme& theme = Theme::current();
    switch (element) {
    case PE_PanelButtonCommand: paintButtonPanel(*painter, option, false); break;
    case PE_IndicatorCheckBox: paintCheckBox(*painter, option); break;
    case PE_IndicatorRadioButton: paintRadioButton(*painter, option); break;
    case PE_FrameFocusRect:
        if (option->state.testFlag(State_KeyboardFocusChange) &&
            !(widget && widget->inherits("QPushButton"))) // its panel has the ring already
            paintCard(*painter, option->rect, Qt::transparent, theme.text, 3, 1.5);
        break;
    case PE_FrameLineEdit: paintFieldFrame(*painter, option); break;
    case PE_PanelMenu: paintCard(*painter, option->rect, theme.surface, theme.grid, 0); break;
    case PE_FrameGroupBox: break;
    case PE_Frame:
    case PE_FrameTabWidget:
        paintCard(*painter, option->rect, element == PE_Frame ? Qt::transparent : theme.surface,
                  theme.outline, 1);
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
    } else if (element == CE_ToolButtonLabel) {
        QStyleOptionToolButton label = *qstyleoption_cast<const QStyleOptionToolButton*>(option);
        if (widget && widget->foregroundRole() == QPalette::Link)
            label.palette.setColor(QPalette::ButtonText, Theme::current().x);
        if (label.toolButtonStyle == Qt::ToolButtonTextBesideIcon) // Fusion leaves it off centre
            label.rect.translate(label.direction == Qt::LeftToRight ? 4 : -4, 0);
        QProxyStyle::drawControl(element, &label, painter, widget);
    } else if (element == CE_TabBarTabShape) {
        paintTab(*painter, option);
    } else if (element != CE_ToolBar) {
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void Style::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option,
                               QPainter* painter, const QWidget* widget) const
{
    const Theme& theme = Theme::current();
    if (control == CC_ToolButton) {
        drawToolButton(option, painter, widget);
        return;
    }
    QProxyStyle::drawComplexControl(control, option, painter, widget);
    if (control == CC_SpinBox) {
        paintFieldFrame(*painter, option);
    } else if (control == CC_ScrollBar) {
        const QRect handle = subControlRect(control, option, SC_ScrollBarSlider, widget);
        paintCard(*painter, handle.adjusted(3, 3, -3, -3), theme.grid, theme.grid, 3);
    } else if (control == CC_Slider) {
        const QRect handle = subControlRect(control, option, SC_SliderHandle, widget);
        paintCard(*painter, handle, theme.x, hasKeyboardFocus(option) ? theme.text : theme.x, 4, 2);
    }
}

void Style::drawToolButton(const QStyleOption* option, QPainter* painter,
                           const QWidget* widget) const
{
    paintButtonPanel(*painter, option, option->state.testFlag(State_AutoRaise));
    QStyleOptionToolButton label = *qstyleoption_cast<const QStyleOptionToolButton*>(option);
    label.rect.adjust(2, 2, -2, -2);
    if (const int arrow = menuArrowWidth(option, widget); arrow > 0) {
        const QRect whole = label.rect;
        label.rect = visualRect(label.direction, whole, whole.adjusted(0, 0, -arrow, 0));
        paintMenuArrow(*painter, visualRect(label.direction, whole,
                                            whole.adjusted(whole.width() - arrow - 2, 0, -2, 0)));
    }
    proxy()->drawControl(CE_ToolButtonLabel, &label, painter, widget);
}

QSize Style::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& size,
                              const QWidget* widget) const
{
    const QSize fusion = QProxyStyle::sizeFromContents(type, option, size, widget);
    switch (type) {
    case CT_PushButton: return fusion + QSize(14, 6);
    case CT_ToolButton: return fusion + QSize(2 + menuArrowWidth(option, widget), 6);
    case CT_TabBarTab: return fusion + QSize(8, 4);
    case CT_ItemViewItem: return fusion + QSize(8, 8);
    case CT_ComboBox:
    case CT_LineEdit: return fusion + QSize(0, 4);
    default: return fusion;
    }
}

int Style::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const
{
    if (option && QList{PM_IndicatorWidth, PM_IndicatorHeight, PM_ExclusiveIndicatorWidth,
                        PM_ExclusiveIndicatorHeight}
                      .contains(metric))
        return std::max(16, option->fontMetrics.height()); // grows with large text
    return QProxyStyle::pixelMetric(metric, option, widget);
}

int Style::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                     QStyleHintReturn* returnData) const
{
    if (hint == SH_DialogButtonBox_ButtonsHaveIcons || hint == SH_EtchDisabledText ||
        hint == SH_ComboBox_AllowWheelScrolling)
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

QRectF paintShadow(QPainter& painter, const QRectF& rect, qreal radius)
{
    constexpr int depth = 4;
    const QRectF card = rect.adjusted(1, 0, -1, -depth);
    const QColor& shadow = Theme::current().shadow;
    // Only the strip that the card leaves bare, since a board is large and painted often.
    painter.save();
    painter.setClipRegion(QRegion(rect.toAlignedRect()) - card.adjusted(2, 2, -2, -radius).toRect(),
                          Qt::IntersectClip);
    for (int drop = 1; drop <= depth; ++drop) {
        paintCard(painter, card.adjusted(-1, drop, 1, drop),
                  withAlpha(shadow, shadow.alphaF() / drop), Qt::transparent, radius + 1, 0);
    }
    painter.restore();
    return card;
}

void paintPanel(QPainter& painter, const QRectF& rect, const QColor& accent)
{
    const Theme& theme = Theme::current();
    const QRectF card = paintShadow(painter, rect, radius::card);
    if (accent.isValid())
        paintCard(painter, card, theme.tint(accent), accent, radius::card, 2.5);
    else
        paintCard(painter, card, theme.surface, theme.outline, radius::card);
}

} // namespace ttt
