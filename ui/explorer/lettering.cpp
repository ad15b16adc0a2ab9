#include "ui/explorer/lettering.h"

#include "ui/explorer/search_words.h"
#include "ui/look/style.h"
#include "ui/look/theme.h"

#include <QPainter>

namespace ttt::explorer {

namespace {

QColor colourOfValue(int value)
{
    const Theme& theme = Theme::current();
    return value == 0 ? theme.mutedText : theme.of(value > 0 ? Mark::X : Mark::O);
}

} // namespace

void paintFitted(QPainter& painter, const QRectF& rect, const QString& text, qreal size,
                 const QColor& colour, bool bold)
{
    QFont font = painter.font();
    font.setBold(bold);
    font.setPixelSize(qRound(size));
    const qreal width = QFontMetricsF(font).horizontalAdvance(text);
    if (width > rect.width())
        font.setPixelSize(std::max(1, static_cast<int>(size * rect.width() / width)));
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip, text);
}

void paintStatus(QPainter& painter, const textbook::NodeView& node, const QRectF& pill)
{
    const Theme& theme = Theme::current();
    const qreal size = pill.height() * 0.7;
    const qreal radius = pill.height() / 2;
    if (node.state == textbook::NodeState::Pruned) {
        const QRectF wide = pill.adjusted(-size * 0.6, 0, size * 0.6, 0);
        paintCard(painter, wide, theme.surface, theme.bad, 4);
        paintFitted(painter, wide.adjusted(3, 0, -3, 0), SearchWords::status(node), size,
                    theme.bad);
    } else if (node.score) {
        const QColor colour = colourOfValue(node.score->value);
        const bool exact = node.score->bound == textbook::Bound::Exact;
        paintCard(painter, pill, exact ? colour : theme.surface, colour, radius, 1.5);
        paintFitted(painter, pill.adjusted(3, 0, -3, 0), SearchWords::score(*node.score), size,
                    exact ? theme.surface : colour, true);
    } else if (node.state == textbook::NodeState::Open) {
        paintCard(painter, pill, theme.surface, theme.grid, radius, 1.5);
        paintFitted(painter, pill, "?", size, theme.text, true);
    }
}

} // namespace ttt::explorer
