#include "classroom/minimax/trace.h"

#include <map>

namespace ttt::textbook {

namespace {

class Recorder : public NodeCounter {
public:
    Recorder(Trace& trace, const std::stop_token& stop)
        : NodeCounter({.time = std::nullopt, .stop = stop}), m_trace(trace)
    {
    }

    void tries(Move move) override
    {
        NodeCounter::tries(move);
        m_move = move;
        ++m_calls.back().tried;
    }

    void enters(const State& state, Window window) override
    {
        NodeCounter::enters(state, window);
        m_trace.nodes.push_back({.move = m_move,
                                 .parent = m_calls.empty() ? Trace::none : m_calls.back().node,
                                 .firstStep = m_trace.lastStep() + 1});
        m_calls.push_back({.state = state,
                           .node = nodeCount() - 1,
                           .best = state.isMax() ? -infinity : +infinity,
                           .given = window,
                           .window = window});
        addStep(Trace::Action::Enter);
    }

    void backsUp(int best, Window window) override
    {
        NodeCounter::backsUp(best, window);
        Call& call = m_calls.back();
        const bool improves = call.state.isMax() ? best > std::max(call.best, call.window.alpha)
                                                 : best < std::min(call.best, call.window.beta);
        if (improves)
            m_trace.nodes[call.node].bestChild = m_justLeft;
        call.sawOnlyValues &= m_trace.nodes[m_justLeft].score.bound == Bound::Exact;
        call.best = best;
        call.window = window;
        addStep(Trace::Action::BackUp, improves);
    }

    void exits(int value, Exit exit) override
    {
        NodeCounter::exits(value, exit);
        Call& call = m_calls.back();
        const bool prunes = exit == Exit::Cut && call.tried < std::ssize(call.state.legalMoves());
        call.best = value;
        Trace::Node& node = m_trace.nodes[call.node];
        node.size = nodeCount() - call.node;
        node.exit = exit;
        node.original = followTable(call, exit);
        node.score = Score{value, boundOf(node, call, prunes)}.within(m_trace.horizon);
        if (node.size == 1)
            m_trace.steps.pop_back(); // entering and leaving are one step
        addStep(Trace::Action::Leave);
        node.lastStep = m_trace.lastStep();
        if (prunes)
            m_trace.cutOffs.push_back(node.lastStep);
        m_justLeft = call.node;
        m_calls.pop_back();
    }

private:
    /// A call of the search that has not returned yet.
    struct Call {
        State state;
        int node = 0;
        int tried = 0;
        int best = 0;
        Window given;              ///< As it was passed down.
        Window window;             ///< As it stands now.
        bool sawOnlyValues = true; ///< No move so far came back as a mere bound.
    };

    /// Notes which node stored each answer. For an answer from the table, gives that node.
    int followTable(const Call& call, Exit exit)
    {
        const Options& options = m_trace.problem.options;
        if (!options.hasTable() || exit == Exit::Leaf)
            return Trace::none;
        const auto keyOf = options.algorithm == Algorithm::Table ? plainKey : symmetricKey;
        int& storer = m_storers[{keyOf(call.state), call.best}];
        if (exit == Exit::FoundInTable)
            return storer;
        storer = call.node;
        return Trace::none;
    }

    /// Whether the value that `call` returns is the true one, or only a bound.
    Bound boundOf(const Trace::Node& node, const Call& call, bool prunes) const
    {
        const bool isKnown = node.original != Trace::none
                                 ? m_trace.nodes[node.original].score.bound == Bound::Exact
                                 : !prunes && call.sawOnlyValues;
        if (isKnown)
            return Bound::Exact;
        if (call.best <= call.given.alpha)
            return Bound::AtMost;
        return call.best >= call.given.beta ? Bound::AtLeast : Bound::Exact;
    }

    int nodeCount() const { return static_cast<int>(m_trace.nodes.size()); }

    void addStep(Trace::Action action, bool improves = false)
    {
        const Call& call = m_calls.back();
        m_trace.steps.push_back({action, improves, call.node, call.best, call.window});
    }

    Trace& m_trace;
    std::vector<Call> m_calls;
    std::map<std::pair<TableKey, int>, int> m_storers; ///< The node that stored a key with a value.
    Move m_move = 0;
    int m_justLeft = Trace::none;
};

} // namespace

Score Score::within(const Horizon& horizon) const
{
    if (bound == Bound::Exact || std::abs(value) != horizon.highestScore())
        return *this;
    return {value, (bound == Bound::AtLeast) == (value > 0) ? Bound::Exact : Bound::Unknown};
}

int Trace::stepOver(int step) const
{
    const int next = std::min(step + 1, lastStep());
    for (const int at : {step, next}) {
        // The root is left out: stepping over it would skip the whole search.
        if (at > 0 && steps[at].action == Action::Enter)
            return nodes[steps[at].node].lastStep;
    }
    return next;
}

std::optional<int> Trace::cutOffAfter(int step) const
{
    const auto next = std::ranges::upper_bound(cutOffs, step);
    return next != cutOffs.end() ? std::optional(*next) : std::nullopt;
}

Problem withinNodeLimit(Problem problem)
{
    // Each move on a board leaves one move fewer. A tree of numbers is small already.
    const auto moveCount = problem.root.position() ? std::ssize(problem.root.legalMoves()) : 0;
    std::int64_t inLayer = 1;
    std::int64_t inTree = 1;
    for (int depth = 0; depth < moveCount; ++depth) {
        inLayer *= moveCount - depth;
        inTree += inLayer;
        if (inTree > maxTraceNodes || depth == problem.options.depth) {
            problem.options.depth = depth;
            return problem;
        }
    }
    problem.options.depth = std::nullopt;
    return problem;
}

SharedTrace record(const Problem& problem, const std::stop_token& stop)
{
    const Problem limited = withinNodeLimit(problem);
    auto trace = std::make_shared<Trace>(Trace{limited, Horizon(limited)});
    Recorder recorder(*trace, stop);
    trace->answer = search(limited, recorder);
    return trace->answer.score ? trace : nullptr;
}

} // namespace ttt::textbook
