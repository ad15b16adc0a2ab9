#include "ui/classroom/explorer/node_painter.h"

#include "ui/classroom/explorer/search_text.h"

namespace ttt::explorer {

using textbook::Bound;
using textbook::Status;

namespace {

void paintPill(Canvas& canvas, const QRectF& pill, const QString& text, const QColor& colour,
               const QColor& fill, const QColor& textColour)
{
    const QString key = QString::asprintf("pill %x %x ", colour.rgb(), fill.rgb()) + text;
    canvas.group(pill, key, [&](Canvas& on) {
        const qreal unit = pill.height() / 20;
        on.box(pill.adjusted(0, unit, 0, -unit), 9 * unit, QPen(colour, 1.3 * unit), fill);
        on.write(pill.adjusted(3 * unit, 0, -3 * unit, 0), {text, 14 * unit, textColour, true});
    });
}

void paintSmallMark(Canvas& canvas, Mark mark, const QRectF& cell, const QColor& colour)
{
    const qreal inset = cell.width() * 0.25;
    const QRectF rect = cell.adjusted(inset, inset, -inset, -inset);
    const QPen pen(colour, cell.width() / 9, Qt::SolidLine, Qt::RoundCap);
    if (mark == Mark::O) {
        canvas.box(rect, rect.width() / 2, pen);
    } else {
        canvas.line({rect.topLeft(), rect.bottomRight()}, pen);
        canvas.line({rect.topRight(), rect.bottomLeft()}, pen);
    }
}

} // namespace

void paintWindow(Canvas& canvas, const QRectF& rect, const QStringList& lines, const QColor& colour,
                 bool bold)
{
    const QRectF upper = rect.adjusted(0, 0, 0, -rect.height() / 2);
    canvas.write(upper, {lines.at(0), 15, colour, bold});
    canvas.write(upper.translated(0, upper.height() - 1), {lines.at(1), 15, colour, bold});
}

void paintStatus(Canvas& canvas, const textbook::NodeView& node, const QRectF& pill,
                 const Theme& theme)
{
    if (node.status == Status::Pruned) {
        paintPill(canvas, pill, SearchText::status(node), theme.bad, theme.surface, theme.bad);
    } else if (node.score && node.score->bound == Bound::Exact) {
        const int value = node.score->value;
        const QColor colour = value == 0 || node.state.numbers()
                                  ? theme.mutedText
                                  : theme.textOf(value > 0 ? Mark::X : Mark::O);
        paintPill(canvas, pill, SearchText::score(node), colour, colour, theme.surface);
    } else if (node.isEntered()) {
        paintPill(canvas, pill, SearchText::score(node), theme.text, theme.surface, theme.text);
    }
}

qreal NodePainter::paint(const Node& node)
{
    m_canvas.write(m_picture.nameRect(node),
                   {QString::fromStdString(node.view.name()), 13,
                    isFaint(node) ? m_theme.mutedText : m_theme.text, node.onLine && !isOnPaper()});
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

bool NodePainter::isFaint(const Node& node) const
{
    return m_content != Content::Worksheet &&
           (node.view.status == Status::Pruned || node.view.status == Status::Skipped);
}

bool NodePainter::isCutOff(const Node& node) const
{
    return m_content != Content::Worksheet && node.view.status == Status::Pruned &&
           m_picture.nodes()[node.parent].view.isEntered();
}

QColor NodePainter::ink(const QColor& colour, const Node& node) const
{
    if (!isFaint(node))
        return colour;
    const QColor& paper = m_theme.surface;
    return {(colour.red() + paper.red()) / 2, (colour.green() + paper.green()) / 2,
            (colour.blue() + paper.blue()) / 2};
}

void NodePainter::paintBoard(const Node& node)
{
    const Position& position = *node.view.state.position();
    const Rules& rules = position.rules();
    const QRectF board = m_picture.shapeRect(node);
    const int lastMove = node.view.path.empty() ? -1 : node.view.path.back();
    const QString key = QString::asprintf("%s %d %d %d", node.view.state.text().c_str(),
                                          rules.lineLength, lastMove, isFaint(node) ? 1 : 0);
    m_canvas.group(board, key, [&](Canvas& on) {
        const qreal side = board.width() / rules.width;
        const auto rectOf = [&](Cell cell) {
            return QRectF(board.topLeft() + QPointF(cell.column, cell.row) * side,
                          QSizeF(side, side));
        };
        const QPen grid(ink(m_theme.grid, node), 0.8);
        on.box(board, 0, grid, m_theme.surface);
        if (lastMove >= 0) {
            on.box(rectOf(rules.cellAt(lastMove)), 0, grid,
                   m_theme.tint(m_theme.of(opponent(position.sideToMove()))));
        }
        for (int column = 1; column < rules.width; ++column)
            on.line(QLineF(board.topLeft(), board.bottomLeft()).translated(column * side, 0), grid);
        for (int row = 1; row < rules.height; ++row)
            on.line(QLineF(board.topLeft(), board.topRight()).translated(0, row * side), grid);
        for (const Cell cell : rules.cells()) {
            if (const auto mark = position.at(cell))
                paintSmallMark(on, *mark, rectOf(cell), ink(m_theme.of(*mark), node));
        }
        for (const Line& line : position.completedLines()) {
            on.line({rectOf(line.front()).center(), rectOf(line.back()).center()},
                    QPen(ink(m_theme.text, node), side / 12, Qt::SolidLine, Qt::RoundCap));
        }
    });
}

/// As in the textbooks, it points up for MAX and down for MIN.
void NodePainter::paintTriangle(const Node& node)
{
    const QRectF rect = m_picture.shapeRect(node).adjusted(3, 1, -3, -3);
    const bool isMax = node.view.state.isMax();
    const qreal base = isMax ? rect.bottom() : rect.top();
    QPainterPath triangle({rect.center().x(), isMax ? rect.top() : rect.bottom()});
    triangle.lineTo(rect.left(), base);
    triangle.lineTo(rect.right(), base);
    triangle.closeSubpath();
    const QColor colour = m_theme.of(node.view.state.sideToMove());
    m_canvas.shape(triangle, QPen(ink(colour, node), 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin),
                   m_theme.tint(colour));
}

void NodePainter::paintBox(const Node& node)
{
    const QRectF box = m_picture.shapeRect(node);
    const bool isRead = node.view.isEntered() && !isOnPaper();
    const bool isAsked = m_content == Content::Worksheet && node.view.state.position() &&
                         node.view.state.isTerminal();
    const int value = m_cursor.trace().horizon.score(node.view.state);
    const QString text = isAsked ? QString() : SearchText::number(value, node.view.state);
    const int look = (isRead ? 1 : 0) + (isFaint(node) ? 2 : 0);
    m_canvas.group(box, QString::asprintf("box %d ", look) + text, [&](Canvas& on) {
        on.box(box, 4, QPen(ink(m_theme.mutedText, node), 1.3),
               isRead ? m_theme.mutedText : m_theme.surface);
        const QColor plain = isFaint(node) ? m_theme.mutedText : m_theme.text;
        on.write(box.adjusted(2, 0, -2, 0),
                 {text, 16, isRead ? m_theme.surface : plain, !isFaint(node)});
    });
    if (isCutOff(node))
        m_canvas.write(m_picture.noteRect(node), {SearchText::status(node.view), 12, m_theme.bad});
}

bool NodePainter::paintValue(const Node& node)
{
    const textbook::NodeView& view = node.view;
    const QRectF pill = m_picture.valueRect(node);
    const auto paintHollow = [&](const QString& text) {
        paintPill(m_canvas, pill, text, m_theme.text, m_theme.surface, m_theme.text);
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
        // Whoever works by hand needs the number that was returned, though it is no value.
        paintHollow("? (" + SearchText::number(view.score->value, view.state) + ')');
    } else if (m_content == Content::Key && view.score) {
        paintHollow(SearchText::score(view));
    } else {
        paintStatus(m_canvas, view, pill, m_theme);
    }
    return m_content == Content::Worksheet || view.isEntered() || isCutOff(node);
}

bool NodePainter::paintNote(const Node& node)
{
    const textbook::NodeView& view = node.view;
    const QRectF rect = m_picture.noteRect(node);
    const QRectF firstLine(rect.topLeft(), QSizeF(rect.width(), 16));
    const bool hasWindow = m_cursor.trace().problem.options.prunes() && !view.isLeaf;
    if (m_content == Content::Worksheet) {
        if (hasWindow)
            paintWindow(m_canvas, rect, {"α ______", "β ______"}, m_theme.text);
        return hasWindow;
    }
    if (const auto twin = m_cursor.twinOf(view)) {
        m_canvas.write(firstLine, {SearchText::fromTable(view, *twin), 13, m_theme.good});
    } else if (hasWindow && view.isEntered()) {
        const bool isCut = view.exit == textbook::Exit::Cut;
        paintWindow(m_canvas, rect, SearchText::window(view.latest->window, view.state),
                    isCut ? m_theme.bad : m_theme.text, isCut);
    } else if (view.isEntered() && view.isLeaf && !view.state.isTerminal() && !isOnPaper()) {
        m_canvas.write(firstLine, {SearchText::unfinished(), 13, m_theme.mutedText});
    } else {
        return false;
    }
    return true;
}

} // namespace ttt::explorer
