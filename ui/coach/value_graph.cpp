#include "ui/coach/value_graph.h"

#include "rules/game_text.h"
#include "ui/common/live_text.h"
#include "ui/theme/style.h"
#include "ui/theme/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace ttt {

ValueGraph::ValueGraph(const Game& game)
    : m_rules(game.rules()), m_moveCount(std::max(1, game.moveCount()))
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setAccessibleName(tr("Who stood to win after each move"));
    describe();
}

void ValueGraph::setMoves(const std::map<int, ReviewedMove>& moves)
{
    const auto pointOf = [](const Explanation& explanation, bool mistake) {
        const MoveAnalysis& move = explanation.move;
        // An estimate never reaches the edge, which is kept for what is proven.
        const qreal forMover =
            move.value ? static_cast<int>(*move.value) - 1 : move.estimate.value_or(0) * 0.008;
        return Point{explanation.side == Mark::X ? forMover : -forMover, move.value.has_value(),
                     mistake};
    };
    m_points.clear();
    for (const auto& [index, move] : moves) {
        if (index == 0)
            m_points[0] = pointOf(move.better.value_or(move.played), false);
        m_points[index + 1] = pointOf(move.played, move.played.lapse == Lapse::Serious);
    }
    describe();
    update();
}

void ValueGraph::setCurrent(int movesPlayed)
{
    m_current = movesPlayed;
    update();
}

QSize ValueGraph::sizeHint() const
{
    return {fontMetrics().height() * 10, fontMetrics().height() * 9 / 2};
}

void ValueGraph::paintEvent(QPaintEvent*)
{
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setLayoutDirection(Qt::LeftToRight);
    painter.setRenderHint(QPainter::Antialiasing);
    paintPanel(painter, rect());

    const QRectF area = plot();
    const auto placeOf = [&](int movesPlayed, qreal forX) {
        return QPointF(area.left() + area.width() * movesPlayed / m_moveCount,
                       area.center().y() - forX * area.height() / 2);
    };
    const QStringList names = rowNames();
    const auto colours = GameText::hasStones(m_rules)
                             ? std::array{theme.text, theme.mutedText, theme.text}
                             : std::array{theme.x, theme.mutedText, theme.oText};
    for (int row = 0; row < names.size(); ++row) {
        const QPointF left = placeOf(0, 1 - row);
        painter.setPen(QPen(theme.outline, 1, Qt::DotLine));
        painter.drawLine(left, placeOf(m_moveCount, 1 - row));
        painter.setPen(colours.at(row));
        painter.drawText(QRectF(0, left.y() - height(), left.x() - 12, height() * 2),
                         Qt::AlignRight | Qt::AlignVCenter, names[row]);
    }
    painter.setPen(QPen(withAlpha(theme.x, 0.22), 10, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(placeOf(m_current, 1.15), placeOf(m_current, -1.15));

    for (const auto& [played, point] : m_points) {
        const auto next = m_points.find(played + 1);
        if (next == m_points.end())
            continue;
        const QLineF move(placeOf(played, point.forX), placeOf(played + 1, next->second.forX));
        painter.setPen(Qt::NoPen);
        painter.setBrush(withAlpha(colours.at(point.forX + next->second.forX > 0 ? 0 : 2), 0.14));
        painter.drawPolygon(
            QPolygonF({placeOf(played, 0), move.p1(), move.p2(), placeOf(played + 1, 0)}));
        painter.setPen(QPen(theme.text, 1.6));
        painter.drawLine(move);
    }

    const qreal dot = std::clamp(area.width() / m_moveCount / 4, 1.0, 3.0);
    for (const auto& [played, point] : m_points) {
        const QPointF place = placeOf(played, point.forX);
        painter.setPen(QPen(point.mistake ? theme.bad : theme.text, 1.2));
        painter.setBrush(point.proven ? painter.pen().color() : theme.surface);
        if (point.mistake)
            painter.drawPolygon(QPolygonF({{-6, 0}, {0, -6}, {6, 0}, {0, 6}}).translated(place));
        else
            painter.drawEllipse(place, dot, dot);
    }
}

void ValueGraph::mousePressEvent(QMouseEvent* event)
{
    const qreal along = (event->position().x() - plot().left()) / plot().width();
    emit moveChosen(std::clamp(qRound(along * m_moveCount), 0, m_moveCount));
}

QStringList ValueGraph::rowNames() const
{
    return {tr("%1 wins").arg(GameText::side(Mark::X, m_rules)), tr("Draw"),
            tr("%1 wins").arg(GameText::side(Mark::O, m_rules))};
}

QRectF ValueGraph::plot() const
{
    int nameWidth = 0;
    for (const QString& name : rowNames())
        nameWidth = std::max(nameWidth, fontMetrics().horizontalAdvance(name));
    const int margin = fontMetrics().height();
    return rect().adjusted(nameWidth + 22, margin, -margin, -margin);
}

/// The graph in words: each move after which the outlook changes.
void ValueGraph::describe()
{
    QStringList changes;
    QString previous;
    for (const auto& [played, point] : m_points) {
        const QString outlook =
            point.proven ? rowNames().at(1 - qRound(point.forX)) : tr("Unclear");
        if (outlook != previous) {
            previous = outlook;
            changes << (played == 0 ? tr("At the start: %1.").arg(outlook)
                                    : tr("After move %1: %2.").arg(played).arg(outlook));
        }
    }
    setAccessibleDescription(changes.join(' '));
}

} // namespace ttt
