#include "ui/classroom/explorer/tree_painter.h"

#include "ui/classroom/explorer/search_text.h"

namespace ttt::explorer {

namespace {

class TreePainter {
public:
    using Node = TreePicture::Node;

    TreePainter(Canvas& canvas, const textbook::TraceCursor& cursor, const TreePicture& picture,
                const TreeStyle& style)
        : m_canvas(canvas), m_cursor(cursor), m_picture(picture), m_style(style),
          m_theme(style.theme), m_nodes(canvas, cursor, picture, style.theme, style.content)
    {
    }

    void paint(const QRectF& visible)
    {
        for (const bool onLine : {false, true}) {
            for (const Node& node : m_picture.nodes()) {
                if (node.parent >= 0 && node.onLine == onLine && hasEdgeIn(visible, node))
                    paintEdge(node);
            }
        }
        if (m_style.chosen)
            paintRings(m_picture.nodes()[*m_style.chosen]);
        for (const Node& node : m_picture.nodes()) {
            if (!m_picture.nodeRect(node).intersects(visible))
                continue;
            const QPointF foot(node.top.x(), m_nodes.paint(node));
            if (!node.children.empty() && m_picture.layout() != TreePicture::Layout::Wrapped)
                m_canvas.line({foot, edgeTo(m_picture.nodes()[node.children[0]]).p1()},
                              plainPen(node));
            if (!node.view.isLeaf && node.children.empty() && node.view.isEntered())
                paintFoldMark(node);
        }
        if (m_style.passingDown)
            paintPassingDown(*m_style.passingDown);
    }

private:
    QLineF edgeTo(const Node& child) const
    {
        const Node& parent = m_picture.nodes()[child.parent];
        return {{parent.top.x(), m_picture.noteRect(parent).bottom()}, child.top};
    }

    bool hasEdgeIn(const QRectF& visible, const Node& child) const
    {
        if (m_picture.layout() == TreePicture::Layout::Wrapped)
            return false;
        // A wide board has hundreds of edges that would only pass by on their way out of sight.
        const qreal reach = child.onLine ? m_picture.bounds().width() : visible.width() / 2;
        return visible.adjusted(-reach, 0, reach, edgeTo(child).dy()).contains(child.top);
    }

    QPen plainPen(const Node& node) const
    {
        return {m_theme.grid, 1, m_nodes.isFaint(node) ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap};
    }

    void paintEdge(const Node& child)
    {
        const QLineF edge = edgeTo(child);
        if (child.onLine && m_style.content != Content::Worksheet) {
            const QColor colour = m_cursor.isLast() ? m_theme.good : m_theme.text;
            m_canvas.line(edge, {colour, 3, Qt::SolidLine, Qt::RoundCap});
        } else if (m_nodes.isCutOff(child)) {
            m_canvas.line(edge, {m_theme.bad, 1.3, Qt::DashLine, Qt::FlatCap});
            const QLineF across = edge.normalVector().unitVector();
            const QPointF arm = (across.p2() - across.p1()) * 5;
            const QPointF cut = edge.pointAt(0.7);
            m_canvas.line({cut - arm, cut + arm}, {m_theme.bad, 2.5});
        } else {
            m_canvas.line(edge, plainPen(child));
        }
    }

    /// Round the chosen node, and round the one that explains it, if that is in the picture.
    void paintRings(const Node& chosen)
    {
        const auto ring = [this](const Node& node, const QPen& pen, const QColor& fill) {
            m_canvas.box(m_picture.nodeRect(node).adjusted(-1, -1, 1, 2), 7, pen, fill);
        };
        ring(chosen, QPen(m_theme.x, 2), m_theme.tint(m_theme.x));
        std::optional<textbook::NodeView> cause = m_cursor.twinOf(chosen.view);
        if (chosen.view.exit == textbook::Exit::Cut ||
            chosen.view.status == textbook::Status::Pruned)
            cause = m_cursor.boundSetter(m_cursor.turnedBackAt(chosen.view));
        if (const auto index = cause ? m_picture.find(cause->path) : std::nullopt)
            ring(m_picture.nodes()[*index], QPen(m_theme.good, 2, Qt::DashLine), {});
    }

    void paintFoldMark(const Node& node)
    {
        const QPointF tip(node.top.x(), m_picture.noteRect(node).bottom() + 9);
        const QPen pen(m_theme.grid, 1.8, Qt::SolidLine, Qt::RoundCap);
        m_canvas.line({tip + QPointF(-5, -5), tip}, pen);
        m_canvas.line({tip + QPointF(5, -5), tip}, pen);
    }

    void paintPassingDown(qreal progress)
    {
        const auto index = m_picture.find(m_cursor.current().path);
        if (!index || *index == 0)
            return;
        const Node& child = m_picture.nodes()[*index];
        QRectF tag = m_picture.noteRect(m_picture.nodes()[child.parent]);
        tag.moveCenter(QLineF(tag.center(), m_picture.noteRect(child).center()).pointAt(progress));
        m_canvas.box(tag.adjusted(-3, -1, 3, 1), 6, Qt::NoPen, m_theme.x);
        paintWindow(m_canvas, tag, SearchText::window(m_cursor.step().window, child.view.state),
                    m_theme.surface, true);
    }

    Canvas& m_canvas;
    const textbook::TraceCursor& m_cursor;
    const TreePicture& m_picture;
    const TreeStyle& m_style;
    const Theme& m_theme;
    NodePainter m_nodes;
};

} // namespace

void paintTree(Canvas& canvas, const textbook::TraceCursor& cursor, const TreePicture& picture,
               const TreeStyle& style, const QRectF& visible)
{
    TreePainter(canvas, cursor, picture, style).paint(visible);
}

void paintLayerName(Canvas& canvas, const textbook::State& root, int layer, const Theme& theme,
                    const QRectF& rect)
{
    const Mark side = layer % 2 == 0 ? root.sideToMove() : opponent(root.sideToMove());
    const QRectF above(rect.left() + 6, rect.center().y() - 26, rect.width() - 8, 22);
    canvas.write(above, {SearchText::role(side), 17, theme.textOf(side), true});
    if (root.position())
        canvas.write(above.translated(0, 19), {SearchText::toMove(side), 13, theme.mutedText});
}

} // namespace ttt::explorer
