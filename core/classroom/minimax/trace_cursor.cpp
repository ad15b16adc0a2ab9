#include "classroom/minimax/trace_cursor.h"

#include "classroom/minimax/move_order.h"

namespace ttt::textbook {

QString NodeView::name() const
{
    if (state.numbers())
        return state.numbers()->name();
    return path.empty() ? "" : state.nameOf(path.back());
}

int TraceCursor::visitedCount() const
{
    const auto next = std::ranges::upper_bound(m_trace.nodes, m_step, {}, &Trace::Node::firstStep);
    return static_cast<int>(next - m_trace.nodes.begin());
}

std::vector<NodeView> TraceCursor::childrenOf(const NodeView& parent) const
{
    if (parent.isLeaf)
        return {};
    std::vector<Move> untried = movesByPlace(parent.state, m_trace.problem.options.order);
    std::vector<NodeView> children;
    children.reserve(untried.size());
    for (const int index : childIndices(parent.index)) {
        children.push_back(childOf(parent, m_trace.nodes[index].move, index));
        std::erase(untried, m_trace.nodes[index].move);
    }
    for (const Move move : untried)
        children.push_back(childOf(parent, move, Trace::none));
    return children;
}

NodeView TraceCursor::at(const Path& path) const
{
    NodeView view = root();
    for (const Move move : path) {
        const std::vector<int> searched = childIndices(view.index);
        const auto found = std::ranges::find(
            searched, move, [this](int index) { return m_trace.nodes[index].move; });
        view = childOf(view, move, found != searched.end() ? *found : Trace::none);
    }
    return view;
}

Path TraceCursor::line() const
{
    int end = step().node;
    while (isLast() && m_trace.nodes[end].bestChild != Trace::none)
        end = m_trace.nodes[end].bestChild;
    return pathTo(end);
}

NodeView TraceCursor::turnedBackAt(const NodeView& unsearched) const
{
    NodeView above = unsearched;
    while (!above.isEntered())
        above = at({above.path.begin(), above.path.end() - 1});
    return above;
}

NodeView TraceCursor::boundSetter(const NodeView& cut) const
{
    // The bound is the other side's: look at its nodes, nearest first, for the move that last
    // improved it before the search came down here. Without one there could have been no cut.
    for (int above = m_trace.nodes.at(cut.index).parent;;) {
        int setter = Trace::none;
        for (const int child : childIndices(above)) {
            const int backUp = m_trace.nodes[child].lastStep + 1;
            if (backUp < m_trace.nodes[cut.index].firstStep && m_trace.steps[backUp].improves)
                setter = child;
        }
        if (setter != Trace::none)
            return node(setter);
        above = m_trace.nodes.at(m_trace.nodes.at(above).parent).parent;
    }
}

std::optional<NodeView> TraceCursor::originalOf(const NodeView& answered) const
{
    if (answered.exit != Exit::FoundInTable)
        return std::nullopt;
    return node(m_trace.nodes[answered.index].original);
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
    const int end = index == Trace::none ? 0 : index + m_trace.nodes.at(index).size;
    for (int child = index + 1; child < end; child += m_trace.nodes[child].size)
        children.push_back(child);
    return children;
}

NodeView TraceCursor::childOf(const NodeView& parent, Move move, int index) const
{
    Path path = parent.path;
    path.push_back(move);
    NodeView child = viewOf(std::move(path), parent.state.result(move), index);
    if (index == Trace::none && parent.status == Status::Done)
        child.status = parent.exit == Exit::Cut ? Status::Pruned : Status::Skipped;
    else if (!parent.isEntered())
        child.status = parent.status;
    return child;
}

NodeView TraceCursor::viewOf(Path path, const State& state, int index) const
{
    NodeView view{.path = std::move(path),
                  .state = state,
                  .index = index,
                  .isLeaf = m_trace.horizon.isLeaf(state)};
    if (index == Trace::none)
        return view;
    const Trace::Node& recorded = m_trace.nodes[index];
    if (m_step >= recorded.lastStep) {
        view.status = Status::Done;
        view.score = recorded.score;
        view.exit = recorded.exit;
        view.latest = m_trace.steps[recorded.lastStep];
    } else if (m_step >= recorded.firstStep) {
        view.status = Status::Open;
        addProgress(view);
    }
    return view;
}

void TraceCursor::addProgress(NodeView& open) const
{
    // The moves still to come can only make things better for the side to move.
    const Bound bound = open.state.isMax() ? Bound::AtLeast : Bound::AtMost;
    open.latest = m_trace.steps[m_trace.nodes[open.index].firstStep];
    for (const int child : childIndices(open.index)) {
        const int backUp = m_trace.nodes[child].lastStep + 1;
        if (backUp > m_step)
            break;
        open.latest = m_trace.steps[backUp];
        if (open.latest->improves)
            open.score = Score{open.latest->best, bound}.within(m_trace.horizon);
    }
}

} // namespace ttt::textbook
