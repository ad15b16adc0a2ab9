#include "ui/classroom/explorer/tree/tree_painter.h"

#include "ui/classroom/explorer/text/search_text.h"

#include <QPainter>
#include <QPainterPath>

namespace ttt::explorer {

namespace {

using textbook::Bound;
using textbook::Status;

void drawLine(QPainter& painter, const QLineF& line, const QPen& pen)
{
    painter.setPen(pen);
    painter.drawLine(line);
}

void drawBox(QPainter& painter, const QRectF& rect, qreal radius, const QPen& pen,
             const QBrush& fill = {})
{
    painter.setPen(pen);
    painter.setBrush(fill);
    painter.drawRoundedRect(rect, radius, radius);
}

void paintPill(QPainter& painter, const QRectF& pill, const QString& text, const QColor& colour,
               const QColor& fill, const QColor& textColour)
{
    const qreal unit = std::min(pill.height() / 20, pill.width() / 48);
    drawBox(painter, pill.adjusted(0, unit, 0, -unit), 9 * unit, QPen(colour, 1.3 * unit), fill);
    drawLabel(painter, pill.adjusted(3 * unit, 0, -3 * unit, 0),
              {text, 14 * unit, textColour, true});
}

void paintSmallMark(QPainter& painter, Mark mark, const QRectF& cell, const QColor& colour)
{
    const qreal inset = cell.width() * 0.25;
    const QRectF rect = cell.adjusted(inset, inset, -inset, -inset);
    const QPen pen(colour, cell.width() / 9, Qt::SolidLine, Qt::RoundCap);
    if (mark == Mark::O) {
        drawBox(painter, rect, rect.width() / 2, pen);
    } else {
        drawLine(painter, {rect.topLeft(), rect.bottomRight()}, pen);
        drawLine(painter, {rect.topRight(), rect.bottomLeft()}, pen);
    }
}

/// The two lines of α and β, which fill `rect`.
void paintAlphaAndBeta(QPainter& painter, const QRectF& rect, const QStringList& lines,
                       const QColor& colour, bool bold = false)
{
    const QRectF upper = rect.adjusted(0, 0, 0, -rect.height() / 2);
    drawLabel(painter, upper, {lines.at(0), 15, colour, bold});
    drawLabel(painter, upper.translated(0, upper.height() - 1), {lines.at(1), 15, colour, bold});
}

/// Writes MAX or MIN, and whose turn that is, in the middle of `rect`.
void paintLayerName(QPainter& painter, const textbook::State& root, int layer, const Theme& theme,
                    const QRectF& rect)
{
    const Mark side = layer % 2 == 0 ? root.sideToMove() : opponent(root.sideToMove());
    const QRectF above(rect.left() + 6, rect.center().y() - 26, rect.width() - 8, 22);
    drawLabel(painter, above, {SearchText::role(side), 17, theme.textOf(side), true});
    if (root.position())
        drawLabel(painter, above.translated(0, 19),
                  {SearchText::toMove(side), 13, theme.mutedText});
}

/// Draws the edges and the nodes of one picture.
class TreePainter {
public:
    TreePainter(QPainter& painter, const textbook::TraceCursor& cursor, const TreePicture& picture,
                const TreeStyle& style)
        : m_painter(painter), m_cursor(cursor), m_picture(picture), m_theme(style.theme),
          m_content(style.content), m_chosen(style.chosen)
    {
    }

    void paint(const QRectF& visible);

private:
    using Node = TreePicture::Node;

    /// Gives the lowest point that it has drawn on, for an edge to start from.
    qreal paintNode(const Node& node);
    /// Whether the node is shown as left out of the search.
    bool isFaint(const Node& node) const;
    /// Whether the node is shown as the top of a pruned branch.
    bool isCutOff(const Node& node) const;
    /// Paler for a node that is faint.
    QColor faded(const QColor& colour, const Node& node) const;
    void paintBoard(const Node& node);
    void paintTriangle(const Node& node);
    void paintBox(const Node& node);
    /// These two say whether there was anything to write.
    bool paintValue(const Node& node);
    bool paintNote(const Node& node);
    bool isOnPaper() const { return m_content == Content::Worksheet || m_content == Content::Key; }

    QLineF edgeTo(const Node& child) const;
    QPen plainPen(const Node& node) const;
    void paintEdge(const Node& child);
    void paintRings(const Node& chosen);
    void paintFoldMark(const Node& node);

    QPainter& m_painter;
    const textbook::TraceCursor& m_cursor;
    const TreePicture& m_picture;
    const Theme& m_theme;
    Content m_content;
    std::optional<int> m_chosen;
};

void TreePainter::paint(const QRectF& visible)
{
    for (const bool onLine : {false, true}) {
        for (const Node& node : m_picture.nodes()) {
            if (node.parent >= 0 && node.onLine == onLine)
                paintEdge(node);
        }
    }
    if (m_chosen)
        paintRings(m_picture.nodes()[*m_chosen]);
    for (const Node& node : m_picture.nodes()) {
        if (!m_picture.nodeRect(node).intersects(visible))
            continue;
        const QPointF foot(node.top.x(), paintNode(node));
        if (!node.children.empty())
            drawLine(m_painter, {foot, edgeTo(m_picture.nodes()[node.children[0]]).p1()},
                     plainPen(node));
        if (!node.view.isLeaf && node.children.empty() && node.view.isEntered())
            paintFoldMark(node);
    }
}

qreal TreePainter::paintNode(const Node& node)
{
    drawLabel(m_painter, m_picture.nameRect(node),
              {node.view.name(), 13, isFaint(node) ? m_theme.mutedText : m_theme.text,
               node.onLine && !isOnPaper()});
    if (node.isBox) {
        paintBox(node);
        return m_picture.nodeRect(node).bottom();
    }
    if (node.view.state.position())
        paintBoard(node);
    else
        paintTriangle(node);
    const QRectF lowest = paintValue(node) ? m_picture.valueRect(node) : m_picture.shapeRect(node);
    return (paintNote(node) ? m_picture.noteRect(node) : lowest).bottom();
}

bool TreePainter::isFaint(const Node& node) const
{
    return m_content != Content::Worksheet &&
           (node.view.status == Status::Pruned || node.view.status == Status::Skipped);
}

bool TreePainter::isCutOff(const Node& node) const
{
    return m_content != Content::Worksheet && node.view.status == Status::Pruned &&
           m_picture.nodes()[node.parent].view.isEntered();
}

QColor TreePainter::faded(const QColor& colour, const Node& node) const
{
    if (!isFaint(node))
        return colour;
    const QColor& paper = m_theme.surface;
    return {(colour.red() + paper.red()) / 2, (colour.green() + paper.green()) / 2,
            (colour.blue() + paper.blue()) / 2};
}

void TreePainter::paintBoard(const Node& node)
{
    const Position& position = *node.view.state.position();
    const Rules& rules = position.rules();
    const QRectF board = m_picture.shapeRect(node);
    const int lastMove = node.view.path.empty() ? -1 : node.view.path.back();
    const qreal side = board.width() / rules.width;
    const auto rectOf = [&](Cell cell) {
        return QRectF(board.topLeft() + QPointF(cell.column, cell.row) * side, QSizeF(side, side));
    };
    const QPen grid(faded(m_theme.grid, node), 0.8);
    drawBox(m_painter, board, 0, grid, m_theme.surface);
    if (lastMove >= 0) {
        drawBox(m_painter, rectOf(rules.cellAt(lastMove)), 0, grid,
                m_theme.tint(m_theme.of(opponent(position.sideToMove()))));
    }
    for (int column = 1; column < rules.width; ++column)
        drawLine(m_painter,
                 QLineF(board.topLeft(), board.bottomLeft()).translated(column * side, 0), grid);
    for (int row = 1; row < rules.height; ++row)
        drawLine(m_painter, QLineF(board.topLeft(), board.topRight()).translated(0, row * side),
                 grid);
    for (const Cell cell : rules.cells()) {
        if (const auto mark = position.at(cell))
            paintSmallMark(m_painter, *mark, rectOf(cell), faded(m_theme.of(*mark), node));
    }
    for (const Line& line : position.completedLines()) {
        drawLine(m_painter, {rectOf(line.front()).center(), rectOf(line.back()).center()},
                 QPen(faded(m_theme.text, node), side / 12, Qt::SolidLine, Qt::RoundCap));
    }
}

/// As in the textbooks, it points up for MAX and down for MIN.
void TreePainter::paintTriangle(const Node& node)
{
    const QRectF rect = m_picture.shapeRect(node).adjusted(3, 1, -3, -3);
    const bool isMax = node.view.state.isMax();
    const qreal base = isMax ? rect.bottom() : rect.top();
    QPainterPath triangle({rect.center().x(), isMax ? rect.top() : rect.bottom()});
    triangle.lineTo(rect.left(), base);
    triangle.lineTo(rect.right(), base);
    triangle.closeSubpath();
    const QColor colour = m_theme.of(node.view.state.sideToMove());
    m_painter.setPen({faded(colour, node), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin});
    m_painter.setBrush(m_theme.tint(colour));
    m_painter.drawPath(triangle);
}

void TreePainter::paintBox(const Node& node)
{
    const QRectF box = m_picture.shapeRect(node);
    const bool isRead = node.view.isEntered() && !isOnPaper();
    const QString text = SearchText::number(node.view.state.utility(), node.view.state);
    drawBox(m_painter, box, 4, QPen(faded(m_theme.mutedText, node), 1.3),
            isRead ? m_theme.mutedText : m_theme.surface);
    const QColor unread = isFaint(node) ? m_theme.mutedText : m_theme.text;
    drawLabel(m_painter, box.adjusted(2, 0, -2, 0),
              {text, 16, isRead ? m_theme.surface : unread, !isFaint(node)});
    if (isCutOff(node))
        drawLabel(m_painter, m_picture.noteRect(node),
                  {SearchText::status(node.view), 12, m_theme.bad});
}

bool TreePainter::paintValue(const Node& node)
{
    const textbook::NodeView& view = node.view;
    const QRectF pill = m_picture.valueRect(node);
    const auto paintHollow = [&](const QString& text) {
        paintPill(m_painter, pill, text, m_theme.text, m_theme.surface, m_theme.text);
    };
    const bool isCutShort = view.isLeaf && !view.state.isTerminal();
    if (m_content == Content::Worksheet) {
        paintHollow(isCutShort
                        ? SearchText::number(m_cursor.trace().horizon.score(view.state), view.state)
                        : QString());
    } else if (view.status == Status::Pruned && !isCutOff(node)) {
        return false;
    } else if (m_content == Content::Results && view.status == Status::Open) {
        paintHollow("?");
    } else if (m_content != Content::Progress && view.score &&
               view.score->bound == Bound::Unknown) {
        // Whoever works by hand needs the bound that was returned, though every value meets it.
        paintHollow((view.score->value > 0 ? "≤ " : "≥ ") +
                    SearchText::number(view.score->value, view.state));
    } else if (m_content == Content::Key && view.score) {
        paintHollow(SearchText::score(view));
    } else {
        paintStatus(m_painter, view, pill, m_theme);
    }
    return m_content == Content::Worksheet || view.isEntered() || isCutOff(node);
}

bool TreePainter::paintNote(const Node& node)
{
    const textbook::NodeView& view = node.view;
    const QRectF rect = m_picture.noteRect(node);
    const QRectF firstLine(rect.topLeft(), QSizeF(rect.width(), 16));
    const bool hasWindow = m_cursor.trace().problem.options.prunes() && !view.isLeaf;
    if (m_content == Content::Worksheet) {
        if (hasWindow)
            paintAlphaAndBeta(m_painter, rect, {"α ______", "β ______"}, m_theme.text);
        return hasWindow;
    }
    if (const auto original = m_cursor.originalOf(view)) {
        drawLabel(m_painter, firstLine, {SearchText::fromTable(view, *original), 13, m_theme.good});
    } else if (hasWindow && view.isEntered()) {
        const bool isCut = view.exit == textbook::Exit::Cut;
        paintAlphaAndBeta(m_painter, rect, SearchText::window(view.latest->window, view.state),
                          isCut ? m_theme.bad : m_theme.text, isCut);
    } else if (view.isEntered() && view.isLeaf && !view.state.isTerminal() && !isOnPaper()) {
        drawLabel(m_painter, firstLine, {SearchText::unfinished(), 13, m_theme.mutedText});
    } else {
        return false;
    }
    return true;
}

QLineF TreePainter::edgeTo(const Node& child) const
{
    const Node& parent = m_picture.nodes()[child.parent];
    return {{parent.top.x(), m_picture.noteRect(parent).bottom()}, child.top};
}

QPen TreePainter::plainPen(const Node& node) const
{
    return {m_theme.grid, 1, isFaint(node) ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap};
}

void TreePainter::paintEdge(const Node& child)
{
    const QLineF edge = edgeTo(child);
    if (child.onLine && m_content != Content::Worksheet) {
        const QColor colour = m_cursor.isLast() ? m_theme.good : m_theme.text;
        drawLine(m_painter, edge, {colour, 3, Qt::SolidLine, Qt::RoundCap});
    } else if (isCutOff(child)) {
        drawLine(m_painter, edge, {m_theme.bad, 1.3, Qt::DashLine, Qt::FlatCap});
        const QLineF across = edge.normalVector().unitVector();
        const QPointF arm = (across.p2() - across.p1()) * 5;
        const QPointF cut = edge.pointAt(0.7);
        drawLine(m_painter, {cut - arm, cut + arm}, {m_theme.bad, 2.5});
    } else {
        drawLine(m_painter, edge, plainPen(child));
    }
}

/// Round the chosen node, and round the one that explains it, if that is in the picture.
void TreePainter::paintRings(const Node& chosen)
{
    const auto ring = [this](const Node& node, const QPen& pen, const QBrush& fill) {
        drawBox(m_painter, m_picture.nodeRect(node).adjusted(-1, -1, 1, 2), 7, pen, fill);
    };
    ring(chosen, QPen(m_theme.x, 2), m_theme.tint(m_theme.x));
    std::optional<textbook::NodeView> cause = m_cursor.originalOf(chosen.view);
    if (chosen.view.exit == textbook::Exit::Cut || chosen.view.status == Status::Pruned)
        cause = m_cursor.boundSetter(m_cursor.turnedBackAt(chosen.view));
    if (const auto index = cause ? m_picture.find(cause->path) : std::nullopt)
        ring(m_picture.nodes()[*index], QPen(m_theme.good, 2, Qt::DashLine), {});
}

void TreePainter::paintFoldMark(const Node& node)
{
    const QPointF tip(node.top.x(), m_picture.noteRect(node).bottom() + 9);
    const QPen pen(m_theme.grid, 1.8, Qt::SolidLine, Qt::RoundCap);
    drawLine(m_painter, {tip + QPointF(-5, -5), tip}, pen);
    drawLine(m_painter, {tip + QPointF(5, -5), tip}, pen);
}

} // namespace

void drawLabel(QPainter& painter, const QRectF& rect, const Label& label)
{
    QFont font;
    font.setBold(label.bold);
    font.setHintingPreference(QFont::PreferNoHinting); // so that it scales evenly
    font.setPixelSize(std::max(1, qRound(label.size)));
    const qreal width = QFontMetricsF(font).horizontalAdvance(label.text);
    if (width > rect.width())
        font.setPixelSize(std::max(1, static_cast<int>(label.size * rect.width() / width)));
    painter.setFont(font);
    painter.setPen(label.colour);
    painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip, label.text);
}

void paintStatus(QPainter& painter, const textbook::NodeView& node, const QRectF& pill,
                 const Theme& theme)
{
    if (node.status == Status::Pruned) {
        paintPill(painter, pill, SearchText::status(node), theme.bad, theme.surface, theme.bad);
    } else if (node.score && node.score->bound == Bound::Exact) {
        const int value = node.score->value;
        const QColor colour = value == 0 || node.state.numbers()
                                  ? theme.mutedText
                                  : theme.textOf(value > 0 ? Mark::X : Mark::O);
        paintPill(painter, pill, SearchText::score(node), colour, colour, theme.surface);
    } else if (node.isEntered()) {
        paintPill(painter, pill, SearchText::score(node), theme.text, theme.surface, theme.text);
    }
}

void paintTree(QPainter& painter, const textbook::TraceCursor& cursor, const TreePicture& picture,
               const TreeStyle& style, const QRectF& visible)
{
    const textbook::State& root = cursor.trace().problem.root;
    const auto paintBand = [&](int layer, qreal width) {
        const QRectF row = picture.layerRect(layer);
        const QRectF band(visible.left(), row.top(), width, row.height());
        const bool isMax = root.isMax() == (layer % 2 == 0);
        painter.setRenderHint(QPainter::Antialiasing, false);
        painter.fillRect(band, isMax ? style.theme.surface : style.theme.window);
        return band;
    };
    painter.fillRect(visible, style.theme.surface);
    for (int layer = 0; layer < picture.layerCount(); ++layer)
        paintBand(layer, visible.width());
    painter.setRenderHint(QPainter::Antialiasing);
    TreePainter(painter, cursor, picture, style).paint(visible);
    for (int layer = 0; layer < picture.layerCount(); ++layer) {
        const QRectF band = paintBand(layer, TreePicture::gutter);
        if (picture.hasChoiceIn(layer))
            paintLayerName(painter, root, layer, style.theme, band);
    }
}

} // namespace ttt::explorer
