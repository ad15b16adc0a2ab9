#include "learn/search/trace_cursor.h"

#include <algorithm>

namespace ttt::textbook {

std::optional<Cell> NodeView::move() const
{
    return path.empty() ? std::nullopt : std::optional(path.back());
}

int TraceCursor::visitedCount() const
{
    const auto next = std::ranges::upper_bound(m_trace.nodes, m_step, {}, &Trace::Node::firstStep);
    return static_cast<int>(next - m_trace.nodes.begin());
}

std::vector<NodeView> TraceCursor::childrenOf(const NodeView& parent) const
{
    std::vector<NodeView> children;
    if (parent.hasChildren) {
        const std::vector<int> searched = childIndices(parent.index);
        for (const Cell move : parent.position.legalMoves())
            children.push_back(childOf(parent, move, searched));
    }
    return children;
}

NodeView TraceCursor::at(const Path& path) const
{
    NodeView node = root();
    for (const Cell move : path)
        node = childOf(node, move, childIndices(node.index));
    return node;
}

Path TraceCursor::line() const
{
    int end = step().node;
    while (isLast() && m_trace.nodes[end].bestChild != Trace::none)
        end = m_trace.nodes[end].bestChild;
    return pathTo(end);
}

Path TraceCursor::pathTo(int index) const
{
    Path path;
    for (; index != 0; index = m_trace.nodes[index].parent)
        path.insert(path.begin(), m_trace.nodes[index].move);
    return path;
}

std::vector<int> TraceCursor::childIndices(int index) const
{
    std::vector<int> children;
    const int end = index + m_trace.nodes.at(index).size;
    for (int child = index + 1; child < end; child += m_trace.nodes[child].size)
        children.push_back(child);
    return children;
}

NodeView TraceCursor::childOf(const NodeView& parent, Cell move,
                              const std::vector<int>& searched) const
{
    Path path = parent.path;
    path.push_back(move);
    const Position position = parent.position.result(move);
    const auto found =
        std::ranges::find(searched, move, [this](int index) { return m_trace.nodes[index].move; });
    if (found != searched.end())
        return viewOf(std::move(path), position, *found);
    return {.path = std::move(path),
            .position = position,
            .state = parent.state == NodeState::Done ? NodeState::Pruned : NodeState::Waiting};
}

NodeView TraceCursor::viewOf(Path path, const Position& position, int index) const
{
    const Trace::Node& node = m_trace.nodes[index];
    NodeView view{.path = std::move(path),
                  .position = position,
                  .index = index,
                  .hasChildren = node.size > 1};
    if (m_step >= node.lastStep) {
        view.state = NodeState::Done;
        view.score = node.score;
        view.exit = node.exit;
        view.latest = m_trace.steps[node.lastStep];
    } else if (m_step >= node.firstStep) {
        view.state = NodeState::Open;
        addProgress(view);
    }
    return view;
}

void TraceCursor::addProgress(NodeView& open) const
{
    // The moves still to come can only make things better for the side to move.
    const Bound bound = open.position.sideToMove() == Mark::X ? Bound::AtLeast : Bound::AtMost;
    open.latest = m_trace.steps[m_trace.nodes[open.index].firstStep];
    for (const int child : childIndices(open.index)) {
        const int backUp = m_trace.nodes[child].lastStep + 1;
        if (backUp > m_step)
            break;
        open.latest = m_trace.steps[backUp];
        if (open.latest->improves)
            open.score = Score{open.latest->best, bound};
    }
}

} // namespace ttt::textbook
