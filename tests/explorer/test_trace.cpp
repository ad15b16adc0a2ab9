#include "classroom/minimax/quiz.h"
#include "classroom/minimax/trace_cursor.h"
#include "tests/support/minimax.h"
#include "tests/support/positions.h"
#include "tests/support/suite.h" // first: moc 6.4 cannot parse a file that starts with <compare>

using namespace ttt;
using namespace ttt::testing;
using namespace ttt::textbook;

namespace {

/// The true value for X. On a board, by the tests' own minimax.
int trueValue(const State& state)
{
    if (state.numbers()) {
        std::vector<int> values;
        for (const Move move : state.legalMoves())
            values.push_back(trueValue(state.result(move)));
        if (values.empty())
            return state.utility();
        return state.isMax() ? std::ranges::max(values) : std::ranges::min(values);
    }
    static std::map<std::tuple<QString, bool, Mark>, int> known;
    const Position& position = *state.position();
    const auto [entry, isNew] =
        known.try_emplace({toText(position), position.rules().misere, position.first()});
    if (isNew) {
        const int forMover = static_cast<int>(minimax(position).value) - 1;
        entry->second = state.isMax() ? forMover : -forMover;
    }
    return entry->second;
}

bool isTruthful(const NodeView& node)
{
    if (!node.score)
        return node.status != Status::Done;
    const auto [value, bound] = *node.score;
    const int truth = trueValue(node.state);
    if (bound == Bound::Exact || bound == Bound::Unknown)
        return truth == value || bound == Bound::Unknown;
    const bool isAtEndOfRange = node.state.position() && value != 0;
    return !isAtEndOfRange && (bound == Bound::AtLeast ? truth >= value : truth <= value);
}

/// Alpha and beta by their definition: each side's best true value among the moves that it has
/// finished with, anywhere on the way from the root to the current node.
Window windowByDefinition(const TraceCursor& cursor)
{
    Window window;
    const Path path = cursor.current().path;
    for (int length = 0; length <= std::ssize(path); ++length) {
        const NodeView node = cursor.at({path.begin(), path.begin() + length});
        for (const NodeView& child : cursor.childrenOf(node)) {
            if (child.status != Status::Done || child.path == path)
                continue;
            if (node.state.isMax())
                window.alpha = std::max(window.alpha, trueValue(child.state));
            else
                window.beta = std::min(window.beta, trueValue(child.state));
        }
    }
    return window;
}

/// Once a window has closed, the search knows only that it has, not by how much.
bool matches(Window shown, Window defined)
{
    if (defined.alpha < defined.beta)
        return shown == defined;
    return shown.alpha >= shown.beta && shown.alpha <= defined.alpha && shown.beta >= defined.beta;
}

/// The setter is a finished move of the other side, off the way here, and worth just the bound.
bool namesTheBoundsSetter(const TraceCursor& cursor, const NodeView& cut)
{
    const NodeView setter = cursor.boundSetter(cut);
    const Window window = cut.latest->window;
    return setter.status == Status::Done && setter.index < cut.index &&
           setter.state.isMax() == cut.state.isMax() && setter.path.size() <= cut.path.size() &&
           std::equal(setter.path.begin(), setter.path.end() - 1, cut.path.begin()) &&
           trueValue(setter.state) == (cut.state.isMax() ? window.beta : window.alpha);
}

} // namespace

class TestTrace : public QObject {
    Q_OBJECT

private slots:
    static void everyStepIsTrue_data()
    {
        QTest::addColumn<Problem>("problem");
        const auto row = [](const char* name, const State& root, const Options& options) {
            QTest::newRow(name) << Problem{root, options};
        };
        row("minimax, O to move", positionOf("x../.o./..x"), {Algorithm::Minimax});
        row("alpha-beta, the whole game", Position(), {});
        row("alpha-beta, O loses", positionOf("xo./.x./..."), {.order = Order::Worst});
        row("alpha-beta, O started", positionOf("o../.../...", {.first = Mark::O}), {});
        row("table, the whole game", Position(), {Algorithm::Table});
        row("symmetry, the whole game", Position(), {Algorithm::Symmetry, Order::Centre});
        row("symmetry, misère", Position({.misere = true}), {Algorithm::Symmetry});
        row("numbers, with a deep cut-off",
            *NumberTree::parse("[[[[6,8],[5,9]],[[11,12],7]],[[[4,2],[3,1]],[[13],[15,16]]]]"), {});
    }
    static void everyStepIsTrue()
    {
        QFETCH(Problem, problem);
        const auto trace = record(problem);
        for (int step = 0; step <= trace->lastStep(); ++step) {
            const TraceCursor cursor(*trace, step);
            const NodeView node = cursor.current();
            const std::vector<NodeView> children = cursor.childrenOf(node);
            const QByteArray where = QByteArray::number(step);
            QVERIFY2(isTruthful(node) && std::ranges::all_of(children, isTruthful), where);

            const Window shown = node.latest->window;
            QVERIFY2(problem.options.prunes() ? matches(shown, windowByDefinition(cursor))
                                              : shown == Window{},
                     where);
            const bool prunes = std::ranges::count(children, Status::Pruned, &NodeView::status) > 0;
            QVERIFY2(prunes == (trace->cutOffAfter(step - 1) == step), where);
            QVERIFY2((node.exit == Exit::Cut) == (node.exit && shown.alpha >= shown.beta), where);
            QVERIFY2(node.exit != Exit::Cut || namesTheBoundsSetter(cursor, node), where);
            if (const auto original = cursor.originalOf(node))
                QVERIFY2(original->index < node.index &&
                             original->score->value == node.score->value &&
                             trueValue(original->state) == trueValue(node.state),
                         where);
        }

        const TraceCursor last(*trace, trace->lastStep());
        QCOMPARE(last.visitedCount(), static_cast<int>(search(problem).nodes));
        QVERIFY(last.root().score == Score{trueValue(problem.root)});
    }

    static void bestLineKeepsTheValueToTheEnd()
    {
        for (const Position& start : allUnfinishedPositions()) {
            const auto trace = record({start});
            State state = start;
            for (const Move move : TraceCursor(*trace, trace->lastStep()).line()) {
                state = state.result(move);
                QCOMPARE(trueValue(state), trueValue(start));
            }
            QVERIFY2(state.isTerminal(), qPrintable(toText(start)));
        }
    }

    static void depthIsLimitedOnlyWhereItMustBe_data()
    {
        QTest::addColumn<int>("side");
        QTest::addColumn<int>("depth");
        QTest::addColumn<int>("nodes");
        QTest::newRow("3x3") << 3 << -1 << 549'946;
        QTest::newRow("4x4") << 4 << 5 << 1 + 16 + 240 + 3'360 + 43'680 + 524'160;
        QTest::newRow("19x19") << 19 << 2 << 1 + 361 + 361 * 360;
    }
    static void depthIsLimitedOnlyWhereItMustBe()
    {
        QFETCH(int, side);
        const auto trace = record({Position({side, side, 3}), {Algorithm::Minimax}});
        QTEST(trace->problem.options.depth.value_or(-1), "depth");
        QTEST(static_cast<int>(trace->nodes.size()), "nodes");
    }

    static void anotherRootIsFreshAndAsHard_data()
    {
        QTest::addColumn<State>("root");
        QTest::newRow("numbers") << State(*NumberTree::parse("[[3,12,8],[2,4,6],[14,5,2]]"));
        QTest::newRow("a board") << State(positionOf("x.x/x../o.o"));
    }
    static void anotherRootIsFreshAndAsHard()
    {
        QFETCH(State, root);
        std::set<QString> seen{root.text()};
        for (Seed seed = 0; seed < 20; ++seed) {
            const State other = similarRoots({root}, 1, seed).at(0);
            QVERIFY(other != root);
            QCOMPARE(other.legalMoves().size(), root.legalMoves().size());
            const auto nodes = static_cast<int>(search({root}).nodes);
            QVERIFY(std::abs(static_cast<int>(search({other}).nodes) - nodes) <= 1);
            seen.insert(other.text());
        }
        QVERIFY(seen.size() > 15);
    }

    static void stoppingGivesNothing()
    {
        std::stop_source source;
        source.request_stop();
        QVERIFY(!record({}, source.get_token()));
        QVERIFY(similarRoots({}, 1, 1, source.get_token()).empty());
    }
};

TTT_SUITE("trace", TestTrace)
#include "test_trace.moc"
