#include "ui/explorer/tree_painter.h"

#include "rules/notation.h"
#include "text/game_text.h"
#include "ui/board/board_picture.h"
#include "ui/explorer/lettering.h"
#include "ui/explorer/search_words.h"
#include "ui/explorer/stamp.h"
#include "ui/theme/style.h"

#include <QPainter>
#include <QPainterPath>

#include <algorithm>
#include <cmath>

namespace ttt::explorer {

namespace {

using textbook::NodeState;

constexpr qreal pillHeight = 20;

bool isSearched(const textbook::NodeView& view)
{
    return view.state == NodeState::Open || view.state == NodeState::Done;
}

class TreePainter {
public:
    using Node = TreePicture::Node;

    TreePainter(QPainter& painter, const TreePicture& picture, const QRectF& visible)
        : m_painter(painter), m_picture(picture), m_visible(visible)
    {
    }

    void paint(std::optional<int> chosen)
    {
        m_painter.fillRect(m_visible, m_theme.surface);
        for (int layer = 0; layer < m_picture.layerCount(); ++layer) {
            if (bandColour(layer) != m_theme.surface)
                paintBand(layer, m_visible.width());
        }
        for (const bool onLine : {false, true}) {
            for (const Node& node : m_picture.nodes()) {
                if (node.parent >= 0 && node.onLine == onLine)
                    paintEdge(m_picture.nodes()[node.parent], node);
            }
        }
        for (const Node& node : m_picture.nodes()) {
            if (m_picture.nodeRect(node).intersects(m_visible))
                paintNode(node, chosen && &node == &m_picture.nodes()[*chosen]);
        }
        for (int layer = 0; layer < m_picture.layerCount(); ++layer)
            paintLayerName(layer);
    }

private:
    Mark sideOf(int layer) const
    {
        const Mark first = m_picture.nodes().front().view.position.sideToMove();
        return layer % 2 == 0 ? first : opponent(first);
    }

    QColor bandColour(int layer) const
    {
        return sideOf(layer) == Mark::X ? m_theme.surface : m_theme.window;
    }

    QColor lineColour() const { return m_picture.isFinished() ? m_theme.good : m_theme.text; }

    QRectF paintBand(int layer, qreal width)
    {
        const QRectF rect = m_picture.layerRect(layer);
        const QRectF band(m_visible.left(), rect.top(), width, rect.height());
        m_painter.setRenderHint(QPainter::Antialiasing, false);
        m_painter.fillRect(band, bandColour(layer));
        m_painter.setRenderHint(QPainter::Antialiasing);
        return band;
    }

    void paintLayerName(int layer)
    {
        if (!m_picture.layerRect(layer).intersects(m_visible))
            return;
        const QRectF band = paintBand(layer, TreePicture::gutter).adjusted(8, 0, -2, 0);
        const Mark side = sideOf(layer);
        const QRectF above(band.left(), band.center().y() - 22, band.width(), 22);
        paintFitted(m_painter, above, SearchWords::role(side), 17, m_theme.textOf(side), true);
        paintFitted(m_painter, above.translated(0, 19), SearchWords::toMove(side), 13,
                    m_theme.mutedText);
    }

    void paintEdge(const Node& parent, const Node& child)
    {
        const QRectF above = m_picture.boardRect(parent);
        const QRectF below = m_picture.boardRect(child);
        const qreal belowPill = isSearched(parent.view) ? pillHeight - 2 : 0;
        const QPointF from(above.center().x(), above.bottom() + belowPill);
        const QPointF to(below.center().x(), below.top() - 17);
        // A wide board has hundreds of edges that would only pass by on their way out of sight.
        const qreal reach = child.onLine ? m_picture.bounds().width() : m_visible.width() / 2;
        if (!m_visible.adjusted(-reach, 0, reach, to.y() - from.y()).contains(to))
            return;

        const qreal middle = (from.y() + to.y()) / 2;
        QPainterPath edge(from);
        edge.cubicTo({from.x(), middle + 6}, {to.x(), middle - 12}, to);
        m_painter.strokePath(edge, edgePen(child));
    }

    QPen edgePen(const Node& child) const
    {
        if (child.onLine)
            return {lineColour(), 3.5, Qt::SolidLine, Qt::RoundCap};
        if (child.view.state == NodeState::Pruned)
            return {m_theme.bad, 1.3, Qt::DashLine};
        return {withAlpha(m_theme.grid, isSearched(child.view) ? 1 : 0.45), 1};
    }

    void paintNode(const Node& node, bool chosen)
    {
        const QRectF board = m_picture.boardRect(node);
        if (chosen) {
            paintCard(m_painter, board.adjusted(-5, -5, 5, 5), m_theme.surface, m_theme.x, 9, 3);
        } else if (node.onLine) {
            paintCard(m_painter, board.adjusted(-2, -2, 2, 2), m_theme.surface, lineColour(), 6, 2);
        }
        paintSmallBoard(node.view, board);
        if (const auto move = node.view.move()) {
            paintFitted(m_painter, {board.left(), board.top() - 22, board.width(), 21},
                        GameText::cell(*move), 13,
                        isSearched(node.view) ? m_theme.text : m_theme.mutedText, node.onLine);
        }
        QRectF pill(0, board.bottom() - 2, 46, pillHeight);
        pill.moveLeft(board.center().x() - pill.width() / 2);
        paintStatus(m_painter, node.view, pill);
        paintFootnote(node, pill.translated(0, pillHeight - 2));
    }

    void paintSmallBoard(const textbook::NodeView& view, const QRectF& board)
    {
        const Rules& rules = view.position.rules();
        const QString name =
            QString::asprintf("%s %d %d", toText(view.position).c_str(), rules.lineLength,
                              view.move() ? rules.indexOf(*view.move()) : -1);
        m_painter.setOpacity(isSearched(view) ? 1 : 0.4);
        stamp(m_painter, board, name, [&](QPainter& painter, const QRectF& rect) {
            BoardPicture picture = BoardPicture::of(view.position, view.move());
            picture.coordinates = false;
            paintBoard(painter, picture, rect);
        });
        m_painter.setOpacity(1);
    }

    /// Why nothing hangs below a node whose game goes on.
    void paintFootnote(const Node& node, const QRectF& rect)
    {
        if (node.view.exit == textbook::Exit::FoundInTable) {
            paintFitted(m_painter, rect.adjusted(-12, 0, 12, 0), SearchWords::fromTable(), 12,
                        m_theme.mutedText);
        } else if (node.view.hasChildren && node.children.empty() && isSearched(node.view)) {
            const QPointF tip = rect.center() + QPointF(0, 2);
            m_painter.setPen(QPen(m_theme.grid, 1.8, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
            m_painter.drawPolyline(QPolygonF({tip + QPointF(-5, -5), tip, tip + QPointF(5, -5)}));
        }
    }

    QPainter& m_painter;
    const TreePicture& m_picture;
    const Theme& m_theme = Theme::current();
    QRectF m_visible;
};

} // namespace

void paintTree(QPainter& painter, const TreePicture& picture, const QRectF& visible,
               std::optional<int> chosen)
{
    painter.save();
    painter.setLayoutDirection(Qt::LeftToRight);
    TreePainter(painter, picture, visible).paint(chosen);
    painter.restore();
}

QImage toImage(const TreePicture& picture)
{
    constexpr qreal mostPixels = 16e6;
    constexpr qreal longestSide = 30'000; // QPainter's coordinates end at 2^15
    QRectF shown = picture.bounds();
    shown.setBottom(picture.layerRect(picture.nodes().back().layer()).bottom());
    const qreal scale = std::min(
        {2.0, std::sqrt(mostPixels / shown.width() / shown.height()), longestSide / shown.width()});
    QImage image((shown.size() * scale).toSize(), QImage::Format_RGB32);
    image.fill(Theme::current().surface);
    QPainter painter(&image);
    painter.scale(scale, scale);
    paintTree(painter, picture, shown, std::nullopt);
    return image;
}

} // namespace ttt::explorer
