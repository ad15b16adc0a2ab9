#include "classroom/minimax/run_search.h"
#include "classroom/minimax/typed_root.h"
#include "formats/error_text.h"
#include "tests/explorer/reference.h"
#include "tests/support/minimax.h"
#include "tests/support/positions.h"
#include "tests/support/suite.h" // first: moc 6.4 cannot parse a file that starts with <compare>

using namespace ttt;
using namespace ttt::testing;
using namespace ttt::textbook;

namespace {

constexpr std::array orderNames{"reading", "centre", "best", "worst"};

bool agrees(const Position& position, const Options& options)
{
    Reference reference{orderNames.at(static_cast<int>(options.order)), options.prunes(),
                        options.evaluation == Evaluation::Lines};
    const int score = reference.score(toText(position).toStdString(), options.depth.value_or(9));
    const Answer answer = search({position, options});
    if (answer.score != score || answer.move.value_or(-1) != reference.move)
        return false;
    return options.hasTable() ||
           (std::cmp_equal(answer.nodes, reference.nodes) && answer.estimated == reference.cutOff);
}

} // namespace

class TestSearch : public QObject {
    Q_OBJECT

private slots:
    static void emptyBoardTakesTheKnownNumberOfNodes_data()
    {
        QTest::addColumn<Algorithm>("algorithm");
        QTest::addColumn<int>("nodes");
        QTest::newRow("minimax") << Algorithm::Minimax << 549'946;
        QTest::newRow("alphabeta") << Algorithm::AlphaBeta << 18'297;
        QTest::newRow("table") << Algorithm::Table << 4'793;
        QTest::newRow("symmetry") << Algorithm::Symmetry << 1'084;
    }
    static void emptyBoardTakesTheKnownNumberOfNodes()
    {
        QFETCH(Algorithm, algorithm);
        for (const Mark first : bothMarks) {
            const Answer answer = search({Position({}, first), {algorithm}});
            QTEST(static_cast<int>(answer.nodes), "nodes");
            QCOMPARE(answer.score, 0);
        }
    }

    static void allAgreeWithPlainMinimax_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::addColumn<int>("fewestMarks");
        QTest::addColumn<int>("stride");
        QTest::newRow("every classic position") << Rules{} << 0 << 1;
        QTest::newRow("every misère position") << Rules{.misere = true} << 0 << 1;
        QTest::newRow("4x3, which has no diagonal flip") << Rules{4, 3, 3} << 5 << 97;
    }
    static void allAgreeWithPlainMinimax()
    {
        QFETCH(Rules, rules);
        QFETCH(int, fewestMarks);
        QFETCH(int, stride);
        int index = 0;
        for (const Position& position : allUnfinishedPositions(rules)) {
            if (position.markCount() < fewestMarks || index++ % stride != 0)
                continue;
            const int forMover = static_cast<int>(minimax(position).value) - 1;
            const int forX = position.sideToMove() == Mark::X ? forMover : -forMover;
            for (const Algorithm algorithm : allAlgorithms)
                QVERIFY2(search({position, {algorithm}}).score == forX,
                         qPrintable(toText(position)));
        }
    }

    static void eachOrderMatchesTheReference_data()
    {
        QTest::addColumn<Order>("order");
        for (const Order order : allOrders)
            QTest::newRow(orderNames.at(static_cast<int>(order))) << order;
    }
    static void eachOrderMatchesTheReference()
    {
        QFETCH(Order, order);
        const std::vector<Position> positions = allPositions();
        for (std::size_t index = 0; index < positions.size(); index += 11)
            QVERIFY2(agrees(positions[index], {.order = order}),
                     qPrintable(toText(positions[index])));
    }

    static void depthLimitedScoresMatchTheReference()
    {
        const std::vector<Position> positions = allPositions();
        for (std::size_t index = 0; index < positions.size(); index += 3) {
            const std::size_t turn = index / 3; // goes through every mixture of the options
            for (const Evaluation evaluation : {Evaluation::Zero, Evaluation::Lines}) {
                const Options options{allAlgorithms.at(turn % 4), allOrders.at(turn / 4 % 4),
                                      static_cast<int>(turn % 5), evaluation};
                QVERIFY2(agrees(positions[index], options), qPrintable(toText(positions[index])));
            }
        }
    }

    static void scoringByDepthPlaysTheQuickestWinAndTheSlowestLoss()
    {
        for (const Position& position : allUnfinishedPositions()) {
            if (position.markCount() < 3)
                continue;
            const Answer answer = search({position, {.evaluation = Evaluation::Sooner}});
            QVERIFY2(minimaxAfter(position, Rules().cellAt(*answer.move)) == minimax(position),
                     qPrintable(toText(position)));
        }
    }

    static void whenOStartedTheSidesAreMerelySwapped()
    {
        const Position oFirst = positionOf("ox./.o./...", {.first = Mark::O});
        for (const Algorithm algorithm : allAlgorithms) {
            const Options options{algorithm, Order::Best, 3, Evaluation::Lines};
            const Answer swapped = search({oFirst, options});
            const Answer usual = search({positionOf("xo./.x./..."), options});
            QCOMPARE(*swapped.score, -*usual.score);
            QCOMPARE(swapped.move, usual.move);
            QCOMPARE(swapped.nodes, usual.nodes);
        }
    }

    static void aWinOutscoresAnyCountOfLines()
    {
        const Problem large{Position(fiveInARowRules), {.evaluation = Evaluation::Lines}};
        QCOMPARE(Horizon(large).highestScore(), 1'000); // the board has 572 lines
    }

    static void symmetryLeavesTheKnownNumberOfPositions()
    {
        std::set<TableKey> plain;
        std::set<TableKey> symmetric;
        for (const Position& position : allPositions()) {
            plain.insert(plainKey(position));
            symmetric.insert(symmetricKey(position));
        }
        QCOMPARE(plain.size(), 5'478U);
        QCOMPARE(symmetric.size(), 765U);
    }

    static void treesOfNumbers_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<Order>("order");
        QTest::addColumn<int>("score");
        QTest::addColumn<int>("nodes");
        const QString classic = "[[3,12,8],[2,4,6],[14,5,2]]";
        QTest::newRow("reading") << classic << Order::Reading << 3 << 11;
        QTest::newRow("best") << classic << Order::Best << 3 << 9;
        QTest::newRow("worst") << classic << Order::Worst << 3 << 13;
        QTest::newRow("ragged") << "[5,[1,[9,9]],[[7],6]]" << Order::Reading << 6 << 8;
        QTest::newRow("as Python prints it")
            << "((-3, +4),\r\n (-5, 9,),)" << Order::Reading << -3 << 6;
        QTest::newRow("as calls") << "max(min(4,9), min(1,7))" << Order::Reading << 4 << 6;
        QTest::newRow("MIN first") << "MIN(max(4,9), MAX(1,7))" << Order::Reading << 7 << 7;
        QTest::newRow("assigned") << "int t[2][2] = {{4,9},{1,7}};" << Order::Reading << 4 << 6;
        QTest::newRow("from a slide")
            << "\ufeff［［−3，4］ ［−5\t9］］ " << Order::Reading << -3 << 6;
    }
    static void treesOfNumbers()
    {
        QFETCH(QString, text);
        QFETCH(Order, order);
        const Answer answer = search({*NumberTree::parse(text), {.order = order}});
        QTEST(*answer.score, "score");
        QTEST(static_cast<int>(answer.nodes), "nodes");
    }

    static void badTreesAreRefused_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("cause");
        QTest::newRow("nothing") << "" << "brackets";
        QTest::newRow("unclosed") << "[[1,2],[3" << "brackets";
        QTest::newRow("closed twice") << "[1,2]]" << "brackets";
        QTest::newRow("leaves alone") << "3 12 8 2 4 6" << "To write a tree";
        QTest::newRow("a call of a list") << "max([3,4])" << "To write a tree";
        QTest::newRow("MAX twice") << "max(max(1,2),3)" << "take turns";
        QTest::newRow("two lists") << "[1,2],[3,4]" << "brackets";
        QTest::newRow("empty list") << "[1,[]]" << "nothing in it";
        QTest::newRow("a fraction") << "[1,2.5]" << "“2.5” is not a whole number";
        QTest::newRow("too great") << "[1,10000]" << "from −9999 to 9999";
        QTest::newRow("too deep") << QString(9, '[') + '1' + QString(9, ']') << "8 moves deep";
        QTest::newRow("too many") << '[' + QString("1,").repeated(400) + ']' << "400 nodes";
        QTest::newRow("too long") << QString(1'000'000, '[') << "10,000 characters";
    }
    static void badTreesAreRefused()
    {
        QFETCH(QString, text);
        QFETCH(QString, cause);
        const auto tree = NumberTree::parse(text);
        QVERIFY(!tree);
        const QString message = TreeErrorText::of(tree.error());
        QVERIFY2(message.contains(cause), qPrintable(message));
    }

    static void nodeLimitIsExact()
    {
        const auto within = [](std::uint64_t nodes) {
            return search({}, {.time = std::nullopt, .nodes = nodes});
        };
        QVERIFY(within(18'297).score);
        QVERIFY(!within(18'296).score && !within(18'296).move);
        QCOMPARE(within(18'296).nodes, 18'296U);
    }

    static void endlessSearchEndsByTimeOrToken()
    {
        const Position huge(Rules::forBoard(19, 19));
        std::stop_source source;
        source.request_stop();
        const Limits brief{.time = std::chrono::milliseconds(1)};
        const Limits stopped{.time = std::nullopt, .stop = source.get_token()};
        for (const Algorithm algorithm : allAlgorithms) {
            for (const Order order : allOrders) {
                QVERIFY(!search({huge, {algorithm, order}}, brief).score);
                QVERIFY(!search({huge, {algorithm, order}}, stopped).score);
            }
        }
    }
};

TTT_SUITE("search", TestSearch)
#include "test_search.moc"
