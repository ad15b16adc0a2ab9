#include "learn/search/trace.h"

#include "learn/search/node_counter.h"

#include <algorithm>

namespace ttt::textbook {

namespace {

class Recorder : public NodeCounter {
public:
    Recorder(Trace& trace, const std::stop_token& stop)
        : NodeCounter({.time = std::nullopt, .stop = stop}), m_trace(trace)
    {
    }

    void tries(Cell move) override { m_move = move; }

    void enters(const Position& position, Window window) override
    {
        NodeCounter::enters(position, window);
        const bool isMax = position.sideToMove() == Mark::X;
        m_trace.nodes.push_back({.move = m_move,
                                 .parent = m_calls.empty() ? Trace::none : m_calls.back().node,
                                 .firstStep = m_trace.lastStep() + 1});
        m_calls.push_back({.node = nodeCount() - 1,
                           .isMax = isMax,
                           .untried = emptyCellCount(position),
                           .best = isMax ? -infinity : +infinity,
                           .given = window,
                           .window = window});
        addStep(Trace::Action::Enter);
    }

    void backsUp(int best, Window window) override
    {
        Call& call = m_calls.back();
        const bool improves = call.isMax ? best > std::max(call.best, call.window.alpha)
                                         : best < std::min(call.best, call.window.beta);
        if (improves)
            m_trace.nodes[call.node].bestChild = m_justLeft;
        call.sawOnlyValues &= m_trace.nodes[m_justLeft].score.bound == Bound::Exact;
        --call.untried;
        call.best = best;
        call.window = window;
        addStep(Trace::Action::BackUp, improves);
    }

    void leaves(int value, Exit exit) override
    {
        Call& call = m_calls.back();
        Trace::Node& node = m_trace.nodes[call.node];
        node.size = nodeCount() - call.node;
        // A cut after the last move skips nothing.
        node.exit = call.untried == 0 && exit == Exit::Cut ? Exit::AllMovesTried : exit;
        node.score = {value, boundOf(value, node.exit, call)};
        if (node.size == 1)
            m_trace.steps.pop_back(); // entering and leaving are one step
        call.best = value;
        addStep(Trace::Action::Leave);
        node.lastStep = m_trace.lastStep();
        m_justLeft = call.node;
        m_calls.pop_back();
    }

private:
    /// A call of maxValue or minValue that has not returned yet.
    struct Call {
        int node = 0;
        bool isMax = true;
        int untried = 0;
        int best = 0;
        Window given;
        Window window;
        bool sawOnlyValues = true; ///< No move so far came back as a mere bound.
    };

    static Bound boundOf(int value, Exit exit, const Call& call)
    {
        if (exit == Exit::Leaf || (exit == Exit::AllMovesTried && call.sawOnlyValues))
            return Bound::Exact;
        if (value <= call.given.alpha)
            return Bound::AtMost;
        return value >= call.given.beta ? Bound::AtLeast : Bound::Exact;
    }

    int nodeCount() const { return static_cast<int>(m_trace.nodes.size()); }

    void addStep(Trace::Action action, bool improves = false)
    {
        const Call& call = m_calls.back();
        m_trace.steps.push_back({action, improves, call.node, call.best, call.window});
    }

    Trace& m_trace;
    std::vector<Call> m_calls;
    Cell m_move;
    int m_justLeft = Trace::none;
};

} // namespace

int Trace::stepOver(int step) const
{
    const int next = std::min(step + 1, lastStep());
    for (const int at : {step, next}) {
        // Over the root would be over everything, which is never what is meant.
        if (at > 0 && steps[at].action == Action::Enter)
            return nodes[steps[at].node].lastStep;
    }
    return next;
}

int emptyCellCount(const Position& position)
{
    return position.rules().cellCount() - position.markCount();
}

int affordableDepth(const Position& position)
{
    int depth = 0;
    std::int64_t inLayer = 1;
    std::int64_t inTree = 1;
    for (int moves = position.isTerminal() ? 0 : emptyCellCount(position); moves > 0; --moves) {
        inLayer *= moves;
        inTree += inLayer;
        if (inTree > maxTraceNodes)
            break;
        ++depth;
    }
    return depth;
}

std::optional<Trace> record(const Position& position, Algorithm algorithm,
                            const std::stop_token& stop)
{
    Trace trace{position, algorithm, affordableDepth(position)};
    Recorder recorder(trace, stop);
    try {
        search(position, algorithm, trace.depth, recorder);
    } catch (const SearchStopped&) {
        return std::nullopt;
    }
    return trace;
}

} // namespace ttt::textbook
