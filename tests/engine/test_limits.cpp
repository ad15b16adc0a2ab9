#include "engine/transposition_table.h"
#include "tests/engine/play.h"
#include "tests/support/positions.h"
#include "tests/support/suite.h"

using namespace ttt;
using namespace ttt::testing;

class TestLimits : public QObject {
    Q_OBJECT

    /// Positions that no search finishes, so only a limit can end the call.
    static void addEndlessSearches()
    {
        QTest::addColumn<Position>("position");
        QTest::newRow("exact search") << gameOf("d4 e5", {8, 8, 5}).position();
        QTest::newRow("heuristic search") << gameOf("j10 k11", {19, 19, 6}).position();
        QTest::newRow("misere") << gameOf("a1 g7", {7, 7, 4, true}).position();
    }

private slots:
    static void keepsToItsNodes_data() { addEndlessSearches(); }

    static void keepsToItsNodes()
    {
        QFETCH(Position, position);
        for (const std::uint64_t nodes : {1'000U, 12'345U}) {
            const Limits limits{.time = {}, .nodes = nodes};
            QCOMPARE(analyse(position, limits).nodes, nodes);
            QVERIFY(solve(position, limits).nodes <= nodes + position.legalMoves().size());
        }
    }

    static void onlyGlancesWhenAlreadyStopped_data() { addEndlessSearches(); }

    static void onlyGlancesWhenAlreadyStopped()
    {
        QFETCH(Position, position);
        std::stop_source source;
        source.request_stop();
        for (const Limits& limits : {Limits{.time = {}, .stop = source.get_token()},
                                     Limits{.time = std::chrono::milliseconds(0)}}) {
            const Analysis analysis = analyse(position, limits);
            QCOMPARE(analysis.nodes, position.legalMoves().size());
            QVERIFY(!analysis.best.empty());
            QVERIFY(!solve(position, limits).value);
            for (const Level level : allLevels)
                QVERIFY(!position.whyIllegal(chooseMove(position, level, 1, limits)));
        }
    }

    static void stopsAtOnceFromAProgressReport_data() { addEndlessSearches(); }

    static void stopsAtOnceFromAProgressReport()
    {
        QFETCH(Position, position);
        std::stop_source source;
        Progress last;
        const auto stop = [&](const Progress& progress) {
            last = progress;
            if (progress.depth > 0)
                source.request_stop();
        };
        const Analysis analysis =
            analyse(position, {.time = {}, .stop = source.get_token(), .onProgress = stop});
        QCOMPARE(analysis.nodes, last.nodes);
    }

    static void hugeTimeLimitDoesNotOverflow()
    {
        QCOMPARE(solve({}, {.time = std::chrono::milliseconds::max()}).value, Value::Draw);
    }

    static void obviousMovesNeedNoLimit_data()
    {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("cells");
        QTest::newRow("first move") << "" << "i9 j9 k9 i10 j10 k10 i11 j11 k11";
        QTest::newRow("win in one") << "a1 h8 b1 h9 c1 j3 d1 m5" << "e1";
        QTest::newRow("only block") << "a1 h8 b1 h9 c1 j3 d1" << "e1";
    }

    /// A search would never end, and would report progress.
    static void obviousMovesNeedNoLimit()
    {
        QFETCH(QString, moves);
        QFETCH(QString, cells);
        std::stop_source source;
        const Limits limits{.time = {},
                            .stop = source.get_token(),
                            .onProgress = [&source](const Progress&) { source.request_stop(); }};
        const Cell move =
            chooseMove(gameOf(moves, {19, 19, 5}).position(), Level::Perfect, 1, limits);
        QVERIFY(cells.split(' ').contains(toText(move)));
        QVERIFY(!source.stop_requested());
    }

    static void cutShortItClaimsOnlyWhatIsTrue_data()
    {
        QTest::addColumn<Position>("position");
        QTest::newRow("3x3") << positionOf(".x./.../...");
        QTest::newRow("5x5") << gameOf("c3 a2 b2 e1", {5, 5, 4}).position();
        QTest::newRow("4x4, misere") << gameOf("a1 b2 d3", {4, 4, 3, true}).position();
    }

    static void cutShortItClaimsOnlyWhatIsTrue()
    {
        QFETCH(Position, position);
        const Analysis whole = analyse(position, {.time = {}});
        int movesProven = 0;
        for (std::uint64_t nodes = 0; nodes < whole.nodes; nodes += 1 + nodes / 10) {
            const Limits limits{.time = {}, .nodes = nodes};
            const Analysis part = analyse(position, limits);
            QVERIFY(!part.value || part.value == whole.value);
            QCOMPARE(solve(position, limits).value.value_or(*whole.value), *whole.value);
            for (std::size_t i = 0; i < part.moves.size(); ++i) {
                QVERIFY(!part.moves[i].value || part.moves[i].value == whole.moves[i].value);
                QVERIFY(!part.moves[i].plies || part.moves[i].plies == whole.moves[i].plies);
                movesProven += part.moves[i].value ? 1 : 0;
            }
        }
        QVERIFY(movesProven > 0);
    }

    static void sameSeedAndNodesGiveTheSameGame()
    {
        const auto playOut = [](Seed seed) {
            Game game{Position(fiveInARowRules)};
            Random random(seed);
            const Mover player = playerAt(Level::Perfect, random, {.time = {}, .nodes = 2'000});
            while (game.moveCount() < 12 && !game.play(player(game.position()))) {
            }
            return toText(game.moves());
        };
        QCOMPARE(playOut(1), playOut(1));
        QVERIFY(playOut(1) != playOut(2));
    }

    static void fullTableKeepsCostlyEntries()
    {
        constexpr int stored = 3'000'000;
        TranspositionTable<int> table;
        for (int i = 0; i < stored; ++i)
            table.store(scrambled(i), i, i == 0 ? 1'000 : 1);
        int kept = 0;
        for (int i = 0; i < stored; ++i) {
            const int* data = table.find(scrambled(i));
            kept += data && *data == i ? 1 : 0;
        }
        QVERIFY(table.find(scrambled(0)));
        QVERIFY(kept > 1'000'000 && kept <= 1 << 20);
    }
};

TTT_SUITE("limits", TestLimits)
#include "test_limits.moc"
