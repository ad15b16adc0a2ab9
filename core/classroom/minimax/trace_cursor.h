#pragma once

#include "classroom/minimax/trace.h"

namespace ttt::textbook {

/// The moves from the root to a node.
using Path = std::vector<Move>;

enum class Status {
    Waiting,
    Open,
    Done,
    Pruned,
    Skipped ///< Below a position that the table answered.
};

/// A node of the game tree, and what the search knows about it at one moment.
struct NodeView {
    Path path;
    State state;
    int index = Trace::none; ///< In Trace::nodes, if the search ever enters it.
    Status status = Status::Waiting;
    std::optional<Score> score{};
    std::optional<Exit> exit{};          ///< Once it is done.
    std::optional<Trace::Step> latest{}; ///< Its most recent step, which has its variables.
    bool isLeaf = false;

    bool isEntered() const { return latest.has_value(); }
    /// The cell just played, or the name of a node in a tree of numbers. Empty for a board's root.
    QString name() const;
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

    NodeView root() const { return viewOf({}, m_trace.problem.root, 0); }
    /// Every move down to the horizon, whether the search takes it or not, in the order tried.
    std::vector<NodeView> childrenOf(const NodeView& parent) const;
    NodeView at(const Path& path) const;
    /// By its place in Trace::nodes.
    NodeView node(int index) const { return at(pathTo(index)); }
    /// The node that the search is in.
    NodeView current() const { return node(step().node); }
    /// The node whose value this step backs up. Only for a BackUp step.
    NodeView backedUp() const { return node(m_trace.steps.at(m_step - 1).node); }
    /// The way to the current node; after the last step, the line of best play.
    Path line() const;

    /// For a pruned or skipped node: the one above it, where the search turned back.
    NodeView turnedBackAt(const NodeView& unsearched) const;
    /// For a node left by a cut: the earlier move whose value is the bound that it ran into.
    NodeView boundSetter(const NodeView& cut) const;
    /// For a node that the table has answered: the node that was searched in its place.
    std::optional<NodeView> originalOf(const NodeView& answered) const;

private:
    Path pathTo(int index) const;
    std::vector<int> childIndices(int index) const;
    NodeView childOf(const NodeView& parent, Move move, int index) const;
    NodeView viewOf(Path path, const State& state, int index) const;
    void addProgress(NodeView& open) const;

    const Trace& m_trace;
    int m_step;
};

} // namespace ttt::textbook
