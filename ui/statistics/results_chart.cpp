#include "ui/statistics/results_chart.h"

#include "text/game_text.h"
#include "ui/board/board_picture.h"
#include "ui/common/live_text.h"
#include "ui/theme/style.h"

#include <QPainter>

#include <algorithm>

namespace ttt {

namespace {

constexpr std::array resultValues{Value::Win, Value::Draw, Value::Loss};

Value valueOf(GameResult result)
{
    return resultValues.at(static_cast<std::size_t>(result));
}

/// As the two sat in their latest game.
Mark winnersSide(const PairingStatistics& pairing, GameResult result)
{
    return result == GameResult::Win ? pairing.side : opponent(pairing.side);
}

} // namespace

bool isOneSided(const PairingStatistics& pairing)
{
    return pairing.lineup[Mark::X].isHuman() != pairing.lineup[Mark::O].isHuman();
}

ResultsChart::ResultsChart()
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    keepTranslated(this, [this] { setAccessibleName(tr("Chart of results")); });
}

void ResultsChart::setStatistics(const PairingStatistics& statistics)
{
    m_pairing = statistics;
    m_counts = {statistics.wins, statistics.draws, statistics.losses};

    QStringList latest;
    for (const GameResult result : statistics.latest) {
        latest << (isOneSided(statistics) || result == GameResult::Draw
                       ? GameText::value(valueOf(result))
                       : rowNames().at(static_cast<int>(result)));
    }
    const QStringList names = rowNames();
    QStringList rows;
    for (int row = 0; row < std::ssize(m_counts); ++row)
        rows << names[row] + ": " + QLocale().toString(m_counts.at(row));
    rows << names.last() + ": " + latest.join(", ");
    setAccessibleDescription(rows.join(". "));
    update();
}

QSize ResultsChart::sizeHint() const
{
    return {fontMetrics().height() * 16, fontMetrics().height() * 13 / 2};
}

void ResultsChart::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setLayoutDirection(Qt::LeftToRight);
    paintPanel(painter, rect());

    const QStringList names = rowNames();
    const qreal line = fontMetrics().height();
    const QRectF inner = QRectF(rect()).adjusted(line, line / 2, -line, -line / 2);
    const qreal rowHeight = inner.height() / static_cast<qreal>(names.size());
    const auto rowRect = [&](qsizetype row, qreal left, qreal width) {
        return QRectF(left, inner.top() + static_cast<qreal>(row) * rowHeight, width, rowHeight);
    };
    qreal left = 0;
    for (int row = 0; row < names.size(); ++row) {
        painter.drawText(rowRect(row, inner.left(), inner.width()), Qt::AlignVCenter, names[row]);
        left = std::max(left, inner.left() + fontMetrics().horizontalAdvance(names[row]) + line);
    }

    const int total = std::max(1, m_counts[0] + m_counts[1] + m_counts[2]);
    const qreal room = inner.right() - left - fontMetrics().horizontalAdvance(" 000,000 (100%)");
    for (int row = 0; row < std::ssize(m_counts); ++row) {
        const qreal share = static_cast<qreal>(m_counts.at(row)) / total;
        const QRectF bar = rowRect(row, left, std::max(2.0, room * share));
        const QColor colour = colourOf(static_cast<GameResult>(row));
        paintCard(painter, bar.adjusted(0, rowHeight / 5, 0, -rowHeight / 5), colour, colour,
                  std::min(bar.width(), rowHeight * 3 / 5) / 2);
        painter.drawText(
            rowRect(row, bar.right() + line / 2, inner.width()), Qt::AlignVCenter,
            QString("%1 (%2%)").arg(QLocale().toString(m_counts.at(row))).arg(qRound(share * 100)));
    }

    const qreal pitch =
        std::min(line * 1.1, (inner.right() - left) / PairingStatistics::latestKept);
    QRectF shape(left, 0, pitch * 0.7, pitch * 0.7);
    shape.moveTop(rowRect(names.size() - 1, 0, 0).center().y() - shape.height() / 2);
    for (const GameResult result : m_pairing.latest) {
        if (isOneSided(m_pairing) || result == GameResult::Draw)
            paintValueShape(painter, valueOf(result), shape);
        else
            paintMark(painter, winnersSide(m_pairing, result),
                      shape.marginsAdded(QMarginsF(1, 1, 1, 1) * pitch / 4), colourOf(result));
        shape.translate(pitch, 0);
    }
}

QColor ResultsChart::colourOf(GameResult result) const
{
    return isOneSided(m_pairing) || result == GameResult::Draw
               ? Theme::current().of(valueOf(result))
               : Theme::current().of(winnersSide(m_pairing, result));
}

QStringList ResultsChart::rowNames() const
{
    if (isOneSided(m_pairing))
        return {tr("Wins"), tr("Draws"), tr("Losses"), tr("Latest")};
    return {GameText::playerInFull(m_pairing.lineup, m_pairing.side, m_pairing.rules), tr("Draws"),
            GameText::playerInFull(m_pairing.lineup, opponent(m_pairing.side), m_pairing.rules),
            tr("Latest")};
}

} // namespace ttt
