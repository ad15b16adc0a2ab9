#include "ui/board/board_picture.h"

#include "formats/notation.h"
#include "ui/board/regions.h"
#include "ui/board/stones.h"
#include "ui/theme/scale.h"
#include "ui/theme/style.h"

#include <QPainter>
#include <QPainterPath>
#include <QtMath>

#include <algorithm>
#include <numbers>
#include <set>

namespace ttt {

namespace {

/// From this size on, a cell has room for words.
constexpr qreal roomyCell = 56;
/// The margin that holds the coordinates, in heights of their letters.
constexpr qreal marginInLetters = 2;
constexpr QMarginsF shadowMargins(1, 0, 1, 4);
/// The opacity of a mark that is about to vanish, or has lost.
constexpr qreal faint = 0.35;

QPen roundPen(const QColor& colour, qreal width)
{
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

QRectF shrunk(const QRectF& rect, qreal fraction)
{
    const qreal by = rect.width() * fraction;
    return rect.adjusted(by, by, -by, -by);
}

/// Paints one board, layer by layer.
class BoardPainter {
public:
    BoardPainter(QPainter& painter, const BoardPicture& picture, const QRectF& space)
        : m_painter(painter), m_picture(picture), m_space(space), m_geometry(picture, space),
          m_cell(m_geometry.cellSize())
    {
        painter.save();
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setLayoutDirection(Qt::LeftToRight);
    }
    ~BoardPainter() { m_painter.restore(); }
    Q_DISABLE_COPY_MOVE(BoardPainter)

    void paintStill()
    {
        const qreal corner = std::min(radius::card, m_geometry.card().width() / 14);
        paintShadow(m_painter, m_geometry.card().marginsAdded(shadowMargins), corner);
        paintCard(m_painter, m_geometry.card(), m_picture.stones ? woodColour() : m_theme.surface,
                  m_theme.outline, corner);
        if (m_picture.stones)
            paintIntersections(m_painter, m_picture.rules, m_geometry);
        else if (m_picture.features.regions.empty())
            paintGrid();
        else
            paintRegions(m_painter, m_picture, m_geometry);
        if (m_picture.coordinates)
            paintCoordinates();
        paintLastMove();
        for (const auto& [cells, owner] : m_picture.annotations.lines)
            paintAlong(cells, roundPen(withAlpha(m_theme.of(owner), 0.16), m_cell * 0.5));
        if (!m_picture.coordinates && m_picture.annotations.namesCells)
            paintCellNames();
        paintMarksAtRest();
        if (m_picture.annotations.continuation.empty()) // moves to come change what is forbidden
            paintForbiddenPoints();
        paintContinuation();
        paintRings();
        for (const auto& [cell, label] : m_picture.annotations.labels)
            paintLabel(m_geometry.rectOf(cell), label);
    }

    void paintMoving(const Motion& motion)
    {
        const qreal lit = std::max(0.0, motion.line);
        if (!m_picture.stones)
            paintCompletedLines(lit);
        for (int place = 0; const Cell cell : movingCells()) {
            // Three jumps, each mark a little after its neighbour.
            const qreal phase = std::clamp(motion.cheer * 5 - 0.15 * place++, 0.0, 3.0);
            const qreal height =
                motion.cheer < 1 ? std::abs(std::sin(phase * std::numbers::pi)) : 0;
            const QRectF rect = shrunk(m_geometry.rectOf(cell), -0.05 * height)
                                    .translated(0, -0.07 * height * m_cell);
            if (isInCompletedLine(cell) && lit > 0 && !m_picture.stones) {
                const QColor colour = m_theme.of(*m_picture.at(cell));
                paintCard(m_painter, shrunk(rect, 0.08),
                          withAlpha(m_picture.isDefeat ? m_theme.tint(colour) : colour, lit),
                          withAlpha(colour, lit), m_cell * 0.2, 2);
            }
            paintPlayed(cell, rect, cell == m_picture.lastMove ? motion.lastMove : 1,
                        isInCompletedLine(cell) && lit > 0.5 && !m_picture.isDefeat);
        }
        if (m_picture.stones) // stones would hide a line below them
            paintCompletedLines(lit);
        paintOverRegions(m_painter, m_picture, m_geometry, lit);
    }

private:
    /// Hundreds of marks take too long to draw one by one, so on a large board they are copies.
    void paintMarksAtRest()
    {
        const bool areAlike = m_picture.rules.cellCount() > 100 && m_picture.moveNumbers.empty();
        const std::set<Cell> moving = movingCells();
        PerMark<QImage> stamps;
        for (const Cell cell : m_picture.rules.cells()) {
            const std::optional<Mark> mark = m_picture.at(cell);
            if (!mark || moving.contains(cell))
                continue;
            if (!areAlike) {
                paintPlayed(cell, m_geometry.rectOf(cell));
                continue;
            }
            if (stamps[*mark].isNull())
                stamps[*mark] = stampOf(cell);
            m_painter.drawImage(m_geometry.rectOf(cell).topLeft(), stamps[*mark]);
        }
    }

    QImage stampOf(Cell cell) const
    {
        const qreal ratio = m_painter.deviceTransform().m11();
        QImage stamp(QSize(1, 1) * qCeil(m_cell * ratio), QImage::Format_ARGB32_Premultiplied);
        stamp.setDevicePixelRatio(ratio);
        stamp.fill(Qt::transparent);
        QPainter painter(&stamp);
        BoardPainter(painter, m_picture, m_space).paintPlayed(cell, {0, 0, m_cell, m_cell});
        return stamp;
    }

    /// As large as `height` allows, and smaller if the text would not fit.
    void paintText(const QRectF& rect, const QString& text, qreal height, const QColor& colour,
                   bool bold = false)
    {
        QFont font = m_painter.font();
        font.setBold(bold);
        font.setPixelSize(std::max(1, qRound(height)));
        const qreal width = QFontMetricsF(font).horizontalAdvance(text);
        if (width > rect.width())
            font.setPixelSize(
                std::max(1, static_cast<int>(font.pixelSize() * rect.width() / width)));
        m_painter.setFont(font);
        m_painter.setPen(colour);
        m_painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip, text);
    }

    void paintGrid()
    {
        const qreal width = std::clamp(m_cell * 0.02, 1.0, 6.0);
        const QRectF grid = m_geometry.grid();
        const bool hasBorder = !m_picture.rules.hasNumberedCells(); // the classic board is a #
        const qreal gap = hasBorder ? 0 : m_cell * 0.06;
        // Thin lines are sharp only on whole pixels.
        const auto snapped = [&](qreal at) { return std::round(at) + (qRound(width) % 2) * 0.5; };
        m_painter.setPen(roundPen(m_theme.grid, qRound(width)));
        for (int column = 1; column < m_picture.rules.width; ++column) {
            const qreal x = snapped(grid.left() + column * m_cell);
            m_painter.drawLine(QLineF(x, grid.top() + gap, x, grid.bottom() - gap));
        }
        for (int row = 1; row < m_picture.rules.height; ++row) {
            const qreal y = snapped(grid.top() + row * m_cell);
            m_painter.drawLine(QLineF(grid.left() + gap, y, grid.right() - gap, y));
        }
        if (hasBorder) {
            const QRectF border(QPointF(snapped(grid.left()), snapped(grid.top())),
                                QPointF(snapped(grid.right()), snapped(grid.bottom())));
            m_painter.setBrush(Qt::NoBrush);
            m_painter.drawRoundedRect(border, m_cell * 0.08, m_cell * 0.08);
        }
    }

    void paintCoordinates()
    {
        const QRectF card = m_geometry.card();
        const qreal margin = m_geometry.grid().left() - card.left();
        const qreal height = std::min(margin / marginInLetters, m_cell * 0.6);
        const qreal letters = m_picture.rowsUp ? card.bottom() - margin : card.top();
        const QColor colour = m_picture.stones ? m_theme.text : m_theme.mutedText;
        for (const Cell cell : m_picture.rules.cells()) {
            const QString name = toText(cell);
            const QRectF rect = m_geometry.rectOf(cell);
            if (cell.row == 0)
                paintText({rect.left(), letters, m_cell, margin}, name.left(1), height, colour);
            if (cell.column == 0)
                paintText({card.left(), rect.top(), margin, m_cell}, name.mid(1), height, colour);
        }
    }

    void paintCellNames()
    {
        const qreal height = std::max(9.0, m_cell * 0.095);
        for (const Cell cell : m_picture.rules.cells()) {
            const QPointF corner = shrunk(m_geometry.rectOf(cell), 0.11).topLeft();
            paintText({corner, QSizeF(height * 1.6, height * 1.3)}, toText(cell), height,
                      m_theme.mutedText);
        }
    }

    void paintLastMove()
    {
        const auto mark = m_picture.lastMove ? m_picture.at(*m_picture.lastMove) : std::nullopt;
        if (!mark || !m_picture.completedLines.empty() || m_picture.stones)
            return;
        const bool isBlamed = m_picture.lastMove == m_picture.annotations.blamed;
        const QColor colour = isBlamed ? m_theme.bad : m_theme.of(*mark);
        paintCard(m_painter, shrunk(m_geometry.rectOf(*m_picture.lastMove), 0.07),
                  m_theme.tint(colour), withAlpha(colour, 0.45), m_cell * 0.12);
    }

    void paintAlong(const Line& line, const QPen& pen)
    {
        m_painter.setPen(pen);
        m_painter.drawLine(m_geometry.middleOf(line));
    }

    void paintCompletedLines(qreal lit)
    {
        for (const Line& line : m_picture.completedLines) {
            const QColor colour = m_picture.stones
                                      ? accentOnStones()
                                      : m_theme.of(m_picture.at(line.front()).value_or(Mark::X));
            paintAlong(line, roundPen(withAlpha(colour, lit), std::max(3.0, m_cell * 0.14)));
        }
    }

    bool isInCompletedLine(Cell cell) const
    {
        return std::ranges::any_of(m_picture.completedLines, [cell](const Line& line) {
            return std::ranges::count(line, cell) > 0;
        });
    }

    std::set<Cell> movingCells() const
    {
        std::set<Cell> cells;
        for (const Line& line : m_picture.completedLines)
            cells.insert(line.begin(), line.end());
        if (m_picture.lastMove)
            cells.insert(*m_picture.lastMove);
        std::erase_if(cells, [this](Cell cell) { return !m_picture.at(cell); });
        return cells;
    }

    void paintPlayed(Cell cell, const QRectF& rect, qreal drawn = 1, bool onColour = false)
    {
        const Mark mark = *m_picture.at(cell);
        const auto number = m_picture.moveNumbers.find(cell);
        const bool isNumbered = number != m_picture.moveNumbers.end();
        if (m_picture.stones) {
            paintStone(m_painter, mark, rect, drawn);
            if (cell == m_picture.lastMove && m_picture.completedLines.empty()) {
                const QRectF ring = shrunk(rect, isNumbered ? 0.13 : 0.33);
                paintCard(m_painter, ring, Qt::transparent, inkOn(mark), ring.width() / 2, 1.5);
            }
            if (isNumbered)
                paintText(shrunk(rect, 0.16), QString::number(number->second), m_cell * 0.45,
                          inkOn(mark), true);
            return;
        }
        const bool roomy = m_cell >= roomyCell;
        const bool isFading = cell == m_picture.features.fading ||
                              std::ranges::count(m_picture.annotations.fading, cell) > 0;
        const bool hasLost = mark == m_picture.loser && !isInCompletedLine(cell);
        // A small cell has room for its number only on top of a faint mark.
        paintMark(m_painter, mark, rect,
                  withAlpha(onColour ? m_theme.surface : m_theme.of(mark),
                            (isNumbered && !roomy) || isFading || hasLost ? faint : 1),
                  drawn);
        if (isFading) { // so that colour is not all that tells
            m_painter.setPen(QPen(m_theme.mutedText, 1.5, Qt::DotLine));
            m_painter.setBrush(Qt::NoBrush);
            m_painter.drawRoundedRect(shrunk(rect, 0.14), m_cell * 0.12, m_cell * 0.12);
        }
        if (!isNumbered)
            return;
        const qreal aside = roomy ? m_cell * 0.33 : 0;
        paintText(rect.translated(aside, aside), QString::number(number->second),
                  roomy ? std::max(12.0, m_cell * 0.13) : m_cell * 0.5,
                  onColour ? m_theme.surface : m_theme.text, true);
    }

    /// A barred circle, since a cross would look like an X.
    void paintForbiddenPoints()
    {
        m_painter.setPen(QPen(m_theme.bad, std::max(2.0, m_cell * 0.06)));
        m_painter.setBrush(m_theme.surface);
        for (const ForbiddenPoint& point : m_picture.features.forbidden) {
            const QRectF circle = shrunk(m_geometry.rectOf(point.cell), 0.28);
            const QRectF bar = shrunk(circle, 0.15);
            m_painter.drawEllipse(circle);
            m_painter.drawLine(bar.topLeft(), bar.bottomRight());
        }
    }

    void paintContinuation()
    {
        const auto& moves = m_picture.annotations.continuation;
        int number = 0;
        for (const auto& [cell, played] : m_picture.moveNumbers)
            number = std::max(number, played);
        std::set<Cell> used;
        for (const auto& [cell, mark] : moves) {
            if (m_picture.at(cell) || !used.insert(cell).second)
                break; // where marks vanish, a line can come back to a cell
            ++number;
            paintFuture(m_geometry.rectOf(cell), mark,
                        moves.size() > 1 ? QString::number(number) : QString());
        }
    }

    void paintFuture(const QRectF& rect, Mark mark, const QString& number)
    {
        if (m_picture.stones) {
            paintStone(m_painter, mark, shrunk(rect, 0.08), 0.7);
            paintText(shrunk(rect, 0.2), number, m_cell * 0.42, inkOn(mark), true);
            return;
        }
        paintMark(m_painter, mark, shrunk(rect, 0.08), withAlpha(m_theme.of(mark), 0.5));
        if (number.isEmpty())
            return;
        // In a very small cell the number covers the mark, so X's badge is square and O's round.
        const bool fitsBeside = m_cell >= roomyCell * 0.7;
        const qreal size = fitsBeside ? std::max(m_cell * 0.22, 20.0) : m_cell * 0.72;
        const qreal aside = fitsBeside ? m_cell * 0.25 : 0;
        QRectF badge(0, 0, size, size);
        badge.moveCenter(rect.center() + QPointF(aside, aside));
        paintCard(m_painter, badge, m_theme.surface, m_theme.of(mark),
                  mark == Mark::X ? size / 6 : size / 2, 1.5);
        paintText(shrunk(badge, 0.12), number, size * 0.62, m_theme.textOf(mark), true);
    }

    /// A mistake's ring is solid and a suggestion's dashed, so that colour is not all that tells.
    void paintRings()
    {
        const auto paintRing = [this](Cell cell, const QPen& pen) {
            const QRectF ring = shrunk(m_geometry.rectOf(cell), m_picture.stones ? -0.02 : 0.07);
            const qreal radius = m_picture.stones ? ring.width() / 2 : m_cell * 0.12;
            m_painter.setPen(pen);
            m_painter.drawRoundedRect(ring, radius, radius);
        };
        const qreal width = std::clamp(m_cell * 0.07, 2.0, 4.0);
        m_painter.setBrush(Qt::NoBrush);
        if (const auto blamed = m_picture.annotations.blamed)
            paintRing(*blamed, QPen(m_theme.bad, width));
        QPen dashed = roundPen(m_theme.good, width);
        dashed.setDashPattern({2, 2});
        for (const Cell cell : m_picture.annotations.suggested)
            paintRing(cell, dashed);
    }

    void paintLabel(const QRectF& cell, const Annotations::Label& label)
    {
        const QColor colour = label.value ? m_theme.of(*label.value) : m_theme.text;
        const bool roomy = m_cell >= roomyCell && !m_picture.rules.isFiveInARow();
        const QString text = roomy ? label.text : label.shortText;
        const qreal height = roomy ? std::max(11.0, m_cell * 0.14) : m_cell * 0.34;
        QRectF words = shrunk(cell, 0.12);
        if (m_picture.stones) // or the lines would run through it
            paintCard(m_painter, shrunk(cell, 0.04), m_theme.surface,
                      label.best ? m_theme.good : m_theme.grid, m_cell * 0.2, label.best ? 2 : 1);
        if (label.value) {
            const qreal size = m_cell * (roomy ? 0.16 : 0.34);
            QRectF shape(0, 0, size, size);
            shape.moveCenter(cell.center() - QPointF(0, text.isEmpty() ? 0 : size * 0.68));
            paintValueShape(m_painter, *label.value, shape);
            words.translate(0, height * 0.62);
        }
        paintText(words, text, height, colour, label.best);
    }

    QPainter& m_painter;
    const BoardPicture& m_picture;
    QRectF m_space;
    const Theme& m_theme = Theme::current();
    BoardGeometry m_geometry;
    qreal m_cell;
};

} // namespace

bool Annotations::pointInto(const Region& region) const
{
    const auto isInside = [&region](Cell cell) { return region.contains(cell); };
    return (blamed && isInside(*blamed)) || std::ranges::any_of(suggested, isInside) ||
           std::ranges::any_of(continuation, isInside, &FutureMove::cell);
}

BoardPicture BoardPicture::of(const Position& position, std::optional<Cell> lastMove)
{
    BoardPicture picture{.rules = position.rules(),
                         .marks = position.marks(),
                         .lastMove = lastMove,
                         .completedLines = position.completedLines(),
                         .coordinates = !position.rules().hasNumberedCells(),
                         .sideToMove = position.sideToMove(),
                         .features = position.features(),
                         .isDefeat = position.rules().misere};
    if (const auto winner = position.winner())
        picture.loser = opponent(*winner);
    if (picture.features.regions.empty())
        return picture;
    picture.linesOfRegions = std::exchange(picture.completedLines, {});
    for (const Cell move : position.legalMoves()) {
        picture.sendsTo[move] = position.result(move).features().regions;
        std::erase_if(picture.sendsTo[move], [](const Region& region) { return !region.isInPlay; });
    }
    return picture;
}

bool BoardPicture::isForbidden(Cell cell) const
{
    return std::ranges::count(features.forbidden, cell, &ForbiddenPoint::cell) > 0;
}

BoardGeometry::BoardGeometry(const BoardPicture& picture, const QRectF& space)
{
    const QRectF inside = space.marginsRemoved(shadowMargins);
    const qreal shorter = std::min(inside.width(), inside.height());
    const QSizeF cells(picture.rules.width, picture.rules.height);
    const qreal roughCell =
        std::min(inside.width() / cells.width(), inside.height() / cells.height());
    // Coordinates grow with the board, but stay well below the size of a mark.
    const qreal letters = std::clamp(std::min(shorter * 0.028, roughCell * 0.26), 10.0, 22.0);
    const qreal margin = picture.coordinates ? letters * marginInLetters : shorter * 0.03;
    m_cellSize =
        std::max(1.0, std::floor(std::min((inside.width() - 2 * margin) / cells.width(),
                                          (inside.height() - 2 * margin) / cells.height())));
    m_grid.setSize(cells * m_cellSize);
    m_grid.moveCenter(inside.center());
    m_grid.moveTopLeft(m_grid.topLeft().toPoint());
    m_card = m_grid.adjusted(-margin, -margin, margin, margin);
    if (picture.rowsUp)
        m_topRow = picture.rules.height - 1;
}

QRectF BoardGeometry::rectOf(Cell cell) const
{
    const int fromTop = m_topRow ? *m_topRow - cell.row : cell.row;
    return {m_grid.topLeft() + QPointF(cell.column, fromTop) * m_cellSize,
            QSizeF(m_cellSize, m_cellSize)};
}

void paintBoard(QPainter& painter, const BoardPicture& picture, const QRectF& space)
{
    paintStillParts(painter, picture, space);
    paintMovingParts(painter, picture, space, {});
}

void paintStillParts(QPainter& painter, const BoardPicture& picture, const QRectF& space)
{
    BoardPainter(painter, picture, space).paintStill();
}

void paintMovingParts(QPainter& painter, const BoardPicture& picture, const QRectF& space,
                      const Motion& motion)
{
    BoardPainter(painter, picture, space).paintMoving(motion);
}

void paintMark(QPainter& painter, Mark mark, const QRectF& cell, const QColor& colour, qreal drawn)
{
    if (drawn <= 0)
        return;
    const qreal inset = cell.width() >= roomyCell ? 0.25 : 0.22;
    // One path, so that a faint X is no darker where its strokes cross.
    QPainterPath path;
    if (mark == Mark::O) {
        const QRectF ring = shrunk(cell, inset);
        path.arcMoveTo(ring, 90);
        path.arcTo(ring, 90, 360 * drawn);
    } else {
        const QRectF box = shrunk(cell, inset + 0.03);
        path.moveTo(box.topLeft());
        path.lineTo(QLineF(box.topLeft(), box.bottomRight()).pointAt(std::min(1.0, drawn * 2)));
        if (drawn > 0.5) {
            path.moveTo(box.topRight());
            path.lineTo(QLineF(box.topRight(), box.bottomLeft()).pointAt(drawn * 2 - 1));
        }
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.strokePath(
        path, roundPen(colour, std::max(cell.width() * 0.1, std::min(2.6, cell.width() * 0.14))));
}

void paintSide(QPainter& painter, Mark side, const QRectF& cell, bool stone)
{
    if (stone)
        paintStone(painter, side, shrunk(cell, 0.15));
    else
        paintMark(painter, side, cell, Theme::current().of(side));
}

void paintValueShape(QPainter& painter, Value value, const QRectF& rect)
{
    QPainterPath path;
    const qreal middle = rect.center().x();
    if (value == Value::Win) {
        path.addPolygon(
            QList<QPointF>{rect.bottomLeft(), rect.bottomRight(), {middle, rect.top()}});
    } else if (value == Value::Loss) {
        path.addPolygon(QList<QPointF>{rect.topLeft(), rect.topRight(), {middle, rect.bottom()}});
    } else {
        for (const qreal top : {0.2, 0.6})
            path.addRect(rect.left(), rect.top() + rect.height() * top, rect.width(),
                         rect.height() / 5);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    painter.fillPath(path, Theme::current().of(value));
}

QImage toImage(const BoardPicture& picture, int longerSide)
{
    const QSize size = QSize(picture.rules.width, picture.rules.height)
                           .scaled(longerSide, longerSide, Qt::KeepAspectRatio);
    QImage image(size, QImage::Format_RGB32);
    image.fill(Theme::current().window);
    QPainter painter(&image);
    paintBoard(painter, picture, image.rect().adjusted(8, 8, -8, -8));
    return image;
}

} // namespace ttt
