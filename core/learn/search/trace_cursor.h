#pragma once

#include "learn/search/trace.h"

namespace ttt::textbook {

/// The moves from the root to a node.
using Path = std::vector<Cell>;

enum class NodeState { Waiting, Open, Done, Pruned };

/// A position in the game tree, and what the search knows about it at one moment.
struct NodeView {
    Path path;
    Position position;
    int index = Trace::none; ///< In Trace::nodes, if the search ever enters it.
    NodeState state = NodeState::Waiting;
    std::optional<Score> score{};
    std::optional<Exit> exit{};          ///< Once it is done.
    std::optional<Trace::Step> latest{}; ///< Its most recent step, which has its variables.
    bool hasChildren = false;

    std::optional<Cell> move() const;
};

/// A trace as it stands after one of its steps. All is worked out from the step's number, so
/// going back needs no undoing. The trace must outlive it.
class TraceCursor {
public:
    TraceCursor(const Trace& trace, int step) : m_trace(trace), m_step(step) {}

    const Trace& trace() const { return m_trace; }
    const Trace::Step& step() const { return m_trace.steps.at(m_step); }
    bool isLast() const { return m_step == m_trace.lastStep(); }
    /// How many positions the search has entered so far.
    int visitedCount() const;

    NodeView root() const { return viewOf({}, m_trace.root, 0); }
    /// One for each legal move, pruned ones included. None if the search answers without moving.
    std::vector<NodeView> childrenOf(const NodeView& parent) const;
    NodeView at(const Path& path) const;
    /// The node that the search is in.
    NodeView current() const { return at(pathTo(step().node)); }
    /// The node whose value this step backs up. Only for a BackUp step.
    NodeView backedUp() const { return at(pathTo(m_trace.steps.at(m_step - 1).node)); }
    /// The way to the current node; after the last step, the line of best play.
    Path line() const;

private:
    Path pathTo(int index) const;
    std::vector<int> childIndices(int index) const;
    NodeView childOf(const NodeView& parent, Cell move, const std::vector<int>& searched) const;
    NodeView viewOf(Path path, const Position& position, int index) const;
    void addProgress(NodeView& open) const;

    const Trace& m_trace;
    int m_step;
};

} // namespace ttt::textbook
