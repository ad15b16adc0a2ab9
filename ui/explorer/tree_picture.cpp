#include "ui/explorer/tree_picture.h"

#include <algorithm>
#include <cmath>

namespace ttt::explorer {

namespace {

constexpr std::size_t mostNodesShownWhole = 24;
constexpr qreal columnGap = 10;
constexpr qreal aboveBoard = 32;
constexpr qreal belowBoard = 36;
constexpr qreal sideMargin = 10;

QSizeF boardSizeFor(const Rules& rules)
{
    const qreal cell = std::max(8.0, 60.0 / std::min(rules.width, rules.height));
    const qreal capped = std::min(cell, 190.0 / std::max(rules.width, rules.height));
    return QSizeF(rules.width, rules.height) * std::floor(capped) + QSizeF(4, 4);
}

} // namespace

TreePicture::TreePicture(const textbook::TraceCursor& moment, const Folds& folds)
    : m_boardSize(boardSizeFor(moment.trace().root.rules())),
      m_layerCount(moment.trace().depth + 1),
      m_whole(moment.trace().nodes.size() <= mostNodesShownWhole), m_finished(moment.isLast())
{
    unfold(moment, folds);
    if (m_whole)
        placeOverLeaves(0);
    else
        placeInRows();
}

void TreePicture::unfold(const textbook::TraceCursor& moment, const Folds& folds)
{
    const textbook::Path line = moment.line();
    m_nodes.push_back({.view = moment.root(), .onLine = true});
    for (int index = 0; index < std::ssize(m_nodes); ++index) {
        const Node parent = m_nodes[index]; // a copy, since the vector is about to grow
        const auto chosen = folds.find(parent.view.path);
        if (!(chosen != folds.end() ? chosen->second : m_whole || parent.onLine))
            continue;
        const bool lineGoesOn = parent.onLine && parent.layer() < std::ssize(line);
        for (textbook::NodeView& child : moment.childrenOf(parent.view)) {
            const bool onLine = lineGoesOn && child.move() == line[parent.layer()];
            m_nodes[index].children.push_back(static_cast<int>(m_nodes.size()));
            m_nodes.push_back({.view = std::move(child), .parent = index, .onLine = onLine});
        }
    }
}

/// The textbook drawing: a column for each leaf, and each parent midway over its children.
void TreePicture::placeOverLeaves(int index)
{
    Node& node = m_nodes[index];
    for (const int child : node.children)
        placeOverLeaves(child);
    if (node.children.empty())
        node.column = m_columnCount++;
    else
        node.column =
            (m_nodes[node.children.front()].column + m_nodes[node.children.back()].column) / 2;
}

/// For a tree with one branch unfolded: each family is a centred row, so that no node moves while
/// the search goes on below it.
void TreePicture::placeInRows()
{
    m_columnCount = textbook::emptyCellCount(m_nodes.front().view.position);
    m_nodes.front().column = (m_columnCount - 1) / 2.0;
    for (const Node& parent : m_nodes) {
        qreal column = (m_columnCount - std::ssize(parent.children)) / 2.0;
        for (const int child : parent.children)
            m_nodes[child].column = column++;
    }
}

std::optional<int> TreePicture::find(const textbook::Path& path) const
{
    for (int index = 0; index < std::ssize(m_nodes); ++index) {
        if (m_nodes[index].view.path == path)
            return index;
    }
    return std::nullopt;
}

std::optional<int> TreePicture::nodeAt(QPointF point) const
{
    for (int index = 0; index < std::ssize(m_nodes); ++index) {
        if (nodeRect(m_nodes[index]).contains(point))
            return index;
    }
    return std::nullopt;
}

qreal TreePicture::columnWidth() const
{
    return std::max(64.0, m_boardSize.width()) + (m_whole ? columnGap : 2 * columnGap);
}

qreal TreePicture::layerHeight() const
{
    return aboveBoard + m_boardSize.height() + belowBoard;
}

QRectF TreePicture::bounds() const
{
    return {0, 0, gutter + m_columnCount * columnWidth() + 2 * sideMargin,
            m_layerCount * layerHeight()};
}

QRectF TreePicture::layerRect(int layer) const
{
    return {0, layer * layerHeight(), bounds().width(), layerHeight()};
}

QRectF TreePicture::boardRect(const Node& node) const
{
    const qreal middle = gutter + sideMargin + (node.column + 0.5) * columnWidth();
    return {QPointF(middle - m_boardSize.width() / 2, node.layer() * layerHeight() + aboveBoard),
            m_boardSize};
}

QRectF TreePicture::nodeRect(const Node& node) const
{
    return boardRect(node).adjusted(-4, -18, 4, 32);
}

} // namespace ttt::explorer
