#include "ui/explorer/listing.h"

#include "ui/common/live_text.h"
#include "ui/theme/style.h"
#include "ui/theme/theme.h"

#include <QFontDatabase>
#include <QPainter>

#include <utility>

namespace ttt::explorer {

namespace {

QFont codeFont(const QFont& base)
{
    QFont font = scaledFont(base, 0.95);
    font.setFamilies({QFontDatabase::systemFont(QFontDatabase::FixedFont).family()});
    font.setStyleHint(QFont::Monospace);
    return font;
}

} // namespace

Listing::Listing(QWidget* parent) : QWidget(parent)
{
    setObjectName("listing");
    setSizePolicy(QSizePolicy::Minimum, QSizePolicy::Fixed);
    keepTranslated(this, [this] { setAccessibleName(tr("Pseudocode")); });
}

QList<Listing::CodeLine> Listing::linesAt(const textbook::TraceCursor& moment,
                                          const textbook::NodeView& node)
{
    using textbook::Exit;
    using Action = textbook::Trace::Action;
    const textbook::Trace::Step& step = moment.step();
    const Algorithm algorithm = moment.trace().algorithm;
    const bool isMax = node.position.sideToMove() == Mark::X;
    const bool prunes = algorithm != Algorithm::Minimax;
    const bool enters = step.action == Action::Enter;
    const QString own = isMax ? "max" : "min";
    const QString other = isMax ? "min" : "max";
    const QString window = prunes ? ", α, β" : "";

    QList<CodeLine> lines;
    lines << CodeLine{QString("%1Value(position%2):").arg(own, window), enters};
    lines << CodeLine{"  if leaf: return utility", node.exit == Exit::Leaf};
    if (algorithm == Algorithm::Table || algorithm == Algorithm::Symmetry)
        lines << CodeLine{"  if in table: return entry", node.exit == Exit::FoundInTable};
    lines << CodeLine{isMax ? "  v = −∞" : "  v = +∞"};
    lines << CodeLine{"  for each next position:"};
    lines << CodeLine{QString("    v = %1(v, %2Value(next%3))").arg(own, other, window),
                      step.action == Action::BackUp};
    if (prunes) {
        lines << CodeLine{isMax ? "    α = max(α, v)" : "    β = min(β, v)", step.improves};
        lines << CodeLine{"    if α ≥ β: return v", node.exit == Exit::Cut};
    }
    lines << CodeLine{"  return v", node.exit == Exit::AllMovesTried};
    if (node.path != moment.current().path) {
        for (CodeLine& line : lines)
            line.current = false;
    }
    return lines;
}

void Listing::showNode(const textbook::TraceCursor& moment, const textbook::NodeView& node)
{
    const qsizetype oldCount = std::exchange(m_lines, linesAt(moment, node)).size();
    QStringList current;
    for (const CodeLine& line : std::as_const(m_lines)) {
        if (line.current)
            current << line.text.trimmed();
    }
    setAccessibleDescription(current.join('\n'));
    if (m_lines.size() != oldCount)
        updateGeometry();
    update();
}

int Listing::lineHeight() const
{
    return QFontMetrics(codeFont(font())).height() + 4;
}

QSize Listing::sizeHint() const
{
    constexpr int longestLine = 36;
    const int width = QFontMetrics(codeFont(font())).horizontalAdvance(QString(longestLine, 'x'));
    return {width + lineHeight(), static_cast<int>(m_lines.size()) * lineHeight()};
}

void Listing::paintEvent(QPaintEvent*)
{
    const Theme& theme = Theme::current();
    QPainter painter(this);
    painter.setLayoutDirection(Qt::LeftToRight);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setFont(codeFont(font()));
    QRectF row(0, 0, width(), lineHeight());
    const qreal unit = row.height() / 5;
    for (const CodeLine& line : std::as_const(m_lines)) {
        if (line.current) {
            paintCard(painter, row, theme.tint(theme.x), Qt::transparent, 4);
            const QPointF tip(2.8 * unit, row.center().y());
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme.x);
            painter.drawPolygon(
                QPolygonF({tip, tip - QPointF(1.6, 1) * unit, tip - QPointF(1.6, -1) * unit}));
        }
        painter.setPen(line.current ? theme.text : theme.mutedText);
        painter.drawText(row.adjusted(4 * unit, 0, 0, 0), Qt::AlignVCenter, line.text);
        row.translate(0, row.height());
    }
}

} // namespace ttt::explorer
