#include "ui/explorer/lettering.h"

#include "ui/explorer/search_words.h"
#include "ui/explorer/stamp.h"
#include "ui/theme/style.h"
#include "ui/theme/theme.h"

#include <QPainter>

namespace ttt::explorer {

namespace {

QColor colourOfValue(int value)
{
    const Theme& theme = Theme::current();
    return value == 0 ? theme.mutedText : theme.textOf(value > 0 ? Mark::X : Mark::O);
}

void drawFitted(QPainter& painter, const QRectF& rect, const QString& text, qreal size,
                const QColor& colour, bool bold)
{
    QFont font = painter.font();
    font.setBold(bold);
    font.setPixelSize(std::max(1, qRound(size)));
    const qreal width = QFontMetricsF(font).horizontalAdvance(text);
    if (width > rect.width())
        font.setPixelSize(std::max(1, static_cast<int>(size * rect.width() / width)));
    painter.setFont(font);
    painter.setPen(colour);
    painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip, text);
}

void paintPill(QPainter& painter, const QRectF& pill, const QString& text, const QColor& colour,
               bool filled)
{
    const QString name = (filled ? "filled " : "hollow ") + text;
    stamp(painter, pill, name, [&](QPainter& fresh, const QRectF& rect) {
        const QColor surface = Theme::current().surface;
        const qreal unit = rect.height() / 20;
        paintCard(fresh, rect, filled ? colour : surface, colour, 10 * unit, 1.4 * unit);
        drawFitted(fresh, rect.adjusted(4 * unit, 0, -4 * unit, 0), text, 14 * unit,
                   filled ? surface : colour, true);
    });
}

} // namespace

void paintFitted(QPainter& painter, const QRectF& rect, const QString& text, qreal size,
                 const QColor& colour, bool bold)
{
    const QString name = QString::asprintf("%g %x %d ", size, colour.rgb(), bold ? 1 : 0) + text;
    stamp(painter, rect, name, [&](QPainter& fresh, const QRectF& pixels) {
        drawFitted(fresh, pixels, text, size * pixels.height() / rect.height(), colour, bold);
    });
}

void paintStatus(QPainter& painter, const textbook::NodeView& node, const QRectF& pill)
{
    const Theme& theme = Theme::current();
    if (node.state == textbook::NodeState::Pruned) {
        const qreal wider = pill.height() / 2;
        paintPill(painter, pill.adjusted(-wider, 0, wider, 0), SearchWords::status(node), theme.bad,
                  false);
    } else if (node.score) {
        paintPill(painter, pill, SearchWords::score(*node.score), colourOfValue(node.score->value),
                  node.score->bound == textbook::Bound::Exact);
    } else if (node.state == textbook::NodeState::Open) {
        paintPill(painter, pill, "?", theme.text, false);
    }
}

} // namespace ttt::explorer
