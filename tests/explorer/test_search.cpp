#include "tests/support/suite.h" // first: moc 6.4 cannot parse a file that starts with <compare>

#include "learn/search/comparison.h"
#include "learn/search/table_key.h"
#include "tests/support/minimax.h"
#include "tests/support/positions.h"

using namespace ttt;
using namespace ttt::testing;

namespace {

Limits noLimits()
{
    return {.time = std::nullopt};
}

} // namespace

class TestSearch : public QObject {
    Q_OBJECT

private slots:
    static void emptyBoardTakesTheKnownNumberOfNodes_data()
    {
        QTest::addColumn<int>("nodes");
        QTest::newRow("minimax") << 549'946;
        QTest::newRow("alphabeta") << 18'297;
        QTest::newRow("table") << 4'793;
        QTest::newRow("symmetry") << 1'084;
    }

    static void emptyBoardTakesTheKnownNumberOfNodes()
    {
        QFETCH(int, nodes);
        const auto algorithm = algorithmFromKey(QTest::currentDataTag());
        QVERIFY(algorithm);
        const Solution solution = textbookSearch({}, *algorithm, noLimits());
        QCOMPARE(static_cast<int>(solution.nodes), nodes);
        QVERIFY(solution.value == Value::Draw);
        QCOMPARE(textbook::compare({}).at(static_cast<int>(*algorithm)).nodes, solution.nodes);
    }

    static void allAgreeWithTheReference_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::addColumn<int>("fewestMarks");
        QTest::addColumn<int>("stride");
        QTest::newRow("every classic position") << Rules{} << 0 << 1;
        QTest::newRow("every misère position") << Rules{.misere = true} << 0 << 1;
        QTest::newRow("4x3, which has no diagonal flip") << Rules{4, 3, 3} << 5 << 97;
    }

    static void allAgreeWithTheReference()
    {
        QFETCH(Rules, rules);
        QFETCH(int, fewestMarks);
        QFETCH(int, stride);
        int index = 0;
        for (const Position& position : allUnfinishedPositions(rules)) {
            if (position.markCount() < fewestMarks || index++ % stride != 0)
                continue;
            const Value expected = minimax(position).value;
            for (const Algorithm algorithm : allAlgorithms) {
                QVERIFY2(textbookSearch(position, algorithm, noLimits()).value == expected,
                         qPrintable(textOf(position) + ' ' + keyOf(algorithm).data()));
            }
        }
    }

    static void symmetryLeavesTheKnownNumberOfPositions()
    {
        std::set<textbook::TableKey> plain;
        std::set<textbook::TableKey> symmetric;
        for (const Position& position : allPositions()) {
            plain.insert(textbook::plainKey(position));
            symmetric.insert(textbook::symmetricKey(position));
        }
        QCOMPARE(plain.size(), 5'478U);
        QCOMPARE(symmetric.size(), 765U);
    }

    static void finishedGameIsOneNodeWithNoValue()
    {
        const Solution solution = textbookSearch(positionOf("xxx/oo./..."), Algorithm::Table);
        QCOMPARE(solution.nodes, 1U);
        QVERIFY(!solution.value);
    }

    static void nodeLimitIsExact()
    {
        const auto within = [](std::uint64_t nodes) {
            return textbookSearch({}, Algorithm::AlphaBeta, {.time = std::nullopt, .nodes = nodes});
        };
        QVERIFY(within(18'297).value);
        QVERIFY(!within(18'296).value);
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
            QVERIFY(!textbookSearch(huge, algorithm, brief).value);
            QVERIFY(!textbookSearch(huge, algorithm, stopped).value);
        }
        QVERIFY(textbook::compare(huge, source.get_token()).empty());
    }
};

TTT_SUITE("search", TestSearch)
#include "test_search.moc"
