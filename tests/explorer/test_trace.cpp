#include "tests/support/suite.h" // first: moc 6.4 cannot parse a file that starts with <compare>

#include "learn/search/trace_cursor.h"
#include "tests/support/minimax.h"
#include "tests/support/positions.h"

#include <algorithm>

using namespace ttt;
using namespace ttt::testing;
using textbook::NodeState;
using textbook::NodeView;
using textbook::Trace;
using textbook::TraceCursor;

namespace {

/// The true value for X, by the engine's reference minimax.
int trueValue(const Position& position)
{
    static std::map<std::pair<std::string, bool>, int> known;
    const auto [entry, isNew] = known.try_emplace({toText(position), position.rules().misere});
    if (isNew) {
        const int forMover = static_cast<int>(minimax(position).value) - 1;
        entry->second = position.sideToMove() == Mark::X ? forMover : -forMover;
    }
    return entry->second;
}

bool isTruthful(const NodeView& node)
{
    if (!node.score)
        return node.state != NodeState::Done;
    const auto [value, bound] = *node.score;
    const int truth = trueValue(node.position);
    if (bound == textbook::Bound::Exact)
        return truth == value;
    return bound == textbook::Bound::AtLeast ? truth >= value : truth <= value;
}

/// Alpha and beta by their definition: each side's best true value among the moves that it has
/// finished with, anywhere on the way from the root to the current node.
textbook::Window windowByDefinition(const TraceCursor& moment)
{
    textbook::Window window;
    const textbook::Path path = moment.current().path;
    for (int length = 0; length <= std::ssize(path); ++length) {
        const NodeView node = moment.at({path.begin(), path.begin() + length});
        for (const NodeView& child : moment.childrenOf(node)) {
            if (child.state != NodeState::Done || child.path == path)
                continue;
            if (node.position.sideToMove() == Mark::X)
                window.alpha = std::max(window.alpha, trueValue(child.position));
            else
                window.beta = std::min(window.beta, trueValue(child.position));
        }
    }
    return window;
}

/// Once a window has closed, the search knows only that it has, not by how much.
bool matches(textbook::Window shown, textbook::Window defined)
{
    if (defined.alpha < defined.beta)
        return shown == defined;
    return shown.alpha >= shown.beta && shown.alpha <= defined.alpha && shown.beta >= defined.beta;
}

} // namespace

class TestTrace : public QObject {
    Q_OBJECT

private slots:
    static void everyStepIsTrue_data()
    {
        QTest::addColumn<Position>("position");
        QTest::addColumn<Algorithm>("algorithm");
        QTest::newRow("minimax, O to move") << positionOf("x../.o./..x") << Algorithm::Minimax;
        QTest::newRow("alpha-beta, the whole game") << Position() << Algorithm::AlphaBeta;
        QTest::newRow("alpha-beta, O loses") << positionOf("xo./.x./...") << Algorithm::AlphaBeta;
        QTest::newRow("table, the whole game") << Position() << Algorithm::Table;
        QTest::newRow("symmetry, the whole game") << Position() << Algorithm::Symmetry;
        QTest::newRow("symmetry, misère") << Position({.misere = true}) << Algorithm::Symmetry;
    }

    static void everyStepIsTrue()
    {
        QFETCH(Position, position);
        QFETCH(Algorithm, algorithm);
        const Trace trace = *textbook::record(position, algorithm);
        for (int step = 0; step <= trace.lastStep(); ++step) {
            const TraceCursor moment(trace, step);
            const NodeView node = moment.current();
            const std::vector<NodeView> children = moment.childrenOf(node);
            const QByteArray where = QByteArray::number(step);
            QVERIFY2(isTruthful(node) && std::ranges::all_of(children, isTruthful), where);

            const textbook::Window shown = node.latest->window;
            QVERIFY2(algorithm == Algorithm::Minimax ? shown == textbook::Window{}
                                                     : matches(shown, windowByDefinition(moment)),
                     where);
            const bool prunes =
                std::ranges::count(children, NodeState::Pruned, &NodeView::state) > 0;
            QVERIFY2(prunes == (node.exit == textbook::Exit::Cut), where);
            QVERIFY2(!prunes || shown.alpha >= shown.beta, where);
        }

        const TraceCursor last(trace, trace.lastStep());
        QCOMPARE(last.visitedCount(),
                 static_cast<int>(textbookSearch(position, algorithm, {std::nullopt}).nodes));
        QVERIFY(last.root().score == textbook::Score{trueValue(position)});
    }

    static void bestLineKeepsTheValueToTheEnd()
    {
        for (const Position& start : allUnfinishedPositions()) {
            const Trace trace = *textbook::record(start, Algorithm::AlphaBeta);
            Position position = start;
            for (const Cell move : TraceCursor(trace, trace.lastStep()).line()) {
                position = position.result(move);
                QCOMPARE(trueValue(position), trueValue(start));
            }
            QVERIFY2(position.isTerminal(), qPrintable(textOf(start)));
        }
    }

    static void depthIsLimitedOnlyWhereItMustBe_data()
    {
        QTest::addColumn<int>("side");
        QTest::addColumn<int>("depth");
        QTest::addColumn<int>("nodes");
        QTest::newRow("3x3") << 3 << 9 << 549'946;
        QTest::newRow("4x4") << 4 << 5 << 1 + 16 + 240 + 3'360 + 43'680 + 524'160;
        QTest::newRow("19x19") << 19 << 2 << 1 + 361 + 361 * 360;
    }

    static void depthIsLimitedOnlyWhereItMustBe()
    {
        QFETCH(int, side);
        const Trace trace = *textbook::record(Position({side, side, 3}), Algorithm::Minimax);
        QTEST(trace.depth, "depth");
        QTEST(static_cast<int>(trace.nodes.size()), "nodes");
    }

    static void stoppedRecordingGivesNothing()
    {
        std::stop_source source;
        source.request_stop();
        QVERIFY(!textbook::record({}, Algorithm::Minimax, source.get_token()));
    }
};

TTT_SUITE("trace", TestTrace)
#include "test_trace.moc"
