#include "ui/classroom/explorer/tree/tree_picture.h"

#include <algorithm>
#include <cmath>

namespace ttt::explorer {

namespace {

constexpr QSizeF boxSize(40, 28);
constexpr qreal noteWidth = 60;
constexpr qreal noteLineHeight = 16;
constexpr qreal nameHeight = 18;
constexpr qreal roomForEdges = 24;
constexpr qreal columnGap = 7;
constexpr qreal familyGap = 12;
constexpr qreal margin = 8;

QSizeF shapeSizeFor(const textbook::State& root)
{
    if (!root.position())
        return boxSize;
    const Rules& rules = root.position()->rules();
    return QSizeF(rules.width, rules.height) * std::floor(60.0 / rules.width);
}

QRectF hangingFrom(QPointF top, const QSizeF& size)
{
    return {top - QPointF(size.width() / 2, 0), size};
}

} // namespace

Unfolding unfoldingWithin(const textbook::Trace& trace, int mostNodes)
{
    std::vector<textbook::State> layer{trace.problem.root};
    int count = 1;
    for (int depth = 0;; ++depth) {
        std::vector<textbook::State> next;
        for (const textbook::State& state : layer) {
            if (trace.horizon.isLeaf(state))
                continue;
            for (const textbook::Move move : state.legalMoves()) {
                if (++count > mostNodes)
                    return {depth, false};
                next.push_back(state.result(move));
            }
        }
        if (next.empty())
            return {depth, true};
        layer = std::move(next);
    }
}

TreePicture::TreePicture(const textbook::TraceCursor& cursor, Layout layout, int depth,
                         const Folds& folds, Medium medium)
    : m_layout(layout), m_shapeSize(shapeSizeFor(cursor.trace().problem.root)),
      m_valueSize(medium == Medium::Paper ? QSizeF(58, 36) : QSizeF(52, 20)),
      m_noteHeight(noteLineHeight)
{
    if (cursor.trace().problem.options.prunes())
        m_noteHeight *= medium == Medium::Paper ? 3 : 2; // for the two lines of α and β
    unfold(cursor, depth, folds);

    const textbook::Problem& problem = cursor.trace().problem;
    const int moveCount = static_cast<int>(problem.root.legalMoves().size());
    const bool isOneBranch = layout == Layout::OneBranch;
    m_layerCount =
        1 + (isOneBranch ? problem.options.depth.value_or(moveCount) : m_nodes.back().layer());
    const qreal width = isOneBranch ? placeOneBranch(moveCount) : placeOverLeaves();
    for (Node& node : m_nodes)
        node.top += QPointF(gutter + margin, margin + node.layer() * layerHeight());
    m_size = {gutter + width + 2 * margin,
              m_layerCount * layerHeight() - roomForEdges + 2 * margin};
    if (medium == Medium::Paper && std::ranges::all_of(m_nodes, [this](const Node& node) {
            return node.isBox || node.layer() + 1 < m_layerCount;
        }))
        m_size.setHeight(nodeRect(m_nodes.back()).bottom() + margin); // boxes need less room
}

void TreePicture::unfold(const textbook::TraceCursor& cursor, int depth, const Folds& folds)
{
    const textbook::Path line = cursor.line();
    m_nodes.push_back({.view = cursor.root(), .onLine = true});
    for (int index = 0; index < std::ssize(m_nodes); ++index) {
        const int layer = m_nodes[index].layer();
        const bool onLine = m_nodes[index].onLine;
        const auto chosen = folds.find(m_nodes[index].view.path);
        if (!(chosen != folds.end() ? chosen->second : layer < depth || onLine))
            continue;
        for (textbook::NodeView& view : cursor.childrenOf(m_nodes[index].view)) {
            Node child{.view = std::move(view), .parent = index};
            child.onLine =
                onLine && layer < std::ssize(line) && child.view.path[layer] == line[layer];
            child.isBox = child.view.isLeaf && child.view.state.numbers();
            m_nodes[index].children.push_back(static_cast<int>(m_nodes.size()));
            m_nodes.push_back(std::move(child));
        }
    }
}

qreal TreePicture::widthOf(const Node& node) const
{
    return (node.isBox ? boxSize.width() : std::max(m_shapeSize.width(), noteWidth)) + columnGap;
}

qreal TreePicture::placeOverLeaves()
{
    // Children come after their parents, so going backwards meets them first.
    const int count = static_cast<int>(m_nodes.size());
    std::vector<qreal> spans(count);
    std::vector<qreal> childSpans(count);
    for (int index = count - 1; index >= 0; --index) {
        const Node& node = m_nodes[index];
        const bool endsInBoxes = !node.children.empty() && m_nodes[node.children.back()].isBox;
        spans[index] = std::max(childSpans[index] + (endsInBoxes ? familyGap : 0), widthOf(node));
        if (index > 0)
            childSpans[m_nodes[index].parent] += spans[index];
    }
    m_nodes.front().top.setX(spans.front() / 2);
    for (int index = 0; index < count; ++index) {
        qreal left = m_nodes[index].top.x() - childSpans[index] / 2;
        for (const int child : m_nodes[index].children) {
            m_nodes[child].top.setX(left + spans[child] / 2);
            left += spans[child];
        }
    }
    return spans.front();
}

qreal TreePicture::placeOneBranch(int mostInARow)
{
    const qreal column = widthOf(m_nodes.front());
    const qreal middle = std::max(1, mostInARow) * column / 2;
    m_nodes.front().top.setX(middle);
    for (const Node& parent : m_nodes) {
        qreal x = middle - (std::ssize(parent.children) - 1) * column / 2;
        for (const int child : parent.children)
            m_nodes[child].top.setX(std::exchange(x, x + column));
    }
    return 2 * middle;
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

bool TreePicture::hasChoiceIn(int layer) const
{
    const auto isInner = [layer](const Node& node) {
        return node.layer() == layer && !node.view.isLeaf;
    };
    return layer + 1 < m_layerCount || std::ranges::any_of(m_nodes, isInner);
}

qreal TreePicture::layerHeight() const
{
    return nameHeight + m_shapeSize.height() + m_valueSize.height() + m_noteHeight + roomForEdges;
}

QRectF TreePicture::layerRect(int layer) const
{
    return {0, margin - roomForEdges / 2 + layer * layerHeight(), m_size.width(), layerHeight()};
}

QRectF TreePicture::nameRect(const Node& node) const
{
    return hangingFrom(node.top, {widthOf(node) - columnGap, nameHeight - 2});
}

QRectF TreePicture::shapeRect(const Node& node) const
{
    return hangingFrom(node.top + QPointF(0, nameHeight), node.isBox ? boxSize : m_shapeSize);
}

QRectF TreePicture::valueRect(const Node& node) const
{
    return hangingFrom({node.top.x(), shapeRect(node).bottom()}, m_valueSize);
}

QRectF TreePicture::noteRect(const Node& node) const
{
    const QRectF above = node.isBox ? shapeRect(node) : valueRect(node);
    return hangingFrom({node.top.x(), above.bottom() + 1},
                       {widthOf(node) - 4, node.isBox ? noteLineHeight : m_noteHeight});
}

QRectF TreePicture::nodeRect(const Node& node) const
{
    return nameRect(node) | noteRect(node);
}

} // namespace ttt::explorer
