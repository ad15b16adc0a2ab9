#include "tests/engine/play.h"
#include "tests/support/positions.h"
#include "tests/support/suite.h"

using namespace ttt;
using namespace ttt::testing;

namespace {

constexpr int gamesASide = 200;

/// Every move that `level` plays over many seeds, in reading order.
QString repertoire(const Position& position, Level level)
{
    std::set<Cell> moves;
    for (Seed seed = 0; seed < 100; ++seed)
        moves.insert(chooseMove(position, level, seed, {.time = {}}));
    return toText(std::vector(moves.begin(), moves.end()));
}

bool isBetween(int games, int lowestPercent, int highestPercent)
{
    return games * 100 >= lowestPercent * gamesASide && games * 100 <= highestPercent * gamesASide;
}

} // namespace

class TestLevels : public QObject {
    Q_OBJECT

private slots:
    static void playsTheseMoves_data()
    {
        QTest::addColumn<Level>("level");
        QTest::addColumn<QString>("position");
        QTest::addColumn<QString>("moves");
        const auto row = [](const char* name, Level level, const char* position,
                            const char* moves) {
            QTest::newRow(name) << level << position << moves;
        };
        row("perfect takes a win in one", Level::Perfect, "xxo/ox./o..", "b3 c3");
        row("perfect takes a win in one as O", Level::Perfect, ".../x.o/xxo", "c1");
        row("perfect finds the only draw", Level::Perfect, "..x/.../...", "b2");
        row("perfect holds out when lost", Level::Perfect, "xo./.x./...", "c3");
        row("perfect meets opposite corners", Level::Perfect, "x../.o./..x", "b1 a2 c2 b3");
        row("perfect varies its first move", Level::Perfect, ".../.../...",
            "a1 b1 c1 a2 b2 c2 a3 b3 c3");
        row("perfect varies its reply", Level::Perfect, ".../.x./...", "a1 c1 a3 c3");
        row("hard makes a fork", Level::Hard, "xo./.x./..o", "a2 a3");
        row("hard sees a fork coming", Level::Hard, "x../.o./..x", "b1 a2 c2 b3");
        row("medium prefers a win to a block", Level::Medium, "xx./oo./...", "c1");
        row("medium blocks", Level::Medium, "xx./.o./...", "c1");
        row("medium falls for a fork", Level::Medium, "x../.o./..x", "b1 c1 a2 c2 a3 b3");
        row("medium, when lost, still blocks", Level::Medium, "x.x/.o./o.x", "b1 c2");
        row("easy takes a win", Level::Easy, "xx./oo./...", "c1");
        row("easy misses a block", Level::Easy, "xx./.o./...", "c1 a2 c2 a3 b3 c3");
        row("random misses a win", Level::Random, "xx./oo./...", "c1 c2 a3 b3 c3");
    }

    static void playsTheseMoves()
    {
        QFETCH(Level, level);
        QFETCH(QString, position);
        QFETCH(QString, moves);
        QCOMPARE(repertoire(positionOf(position), level), moves);
    }

    static void mediumMakesNoNeedlessLineInMisere()
    {
        QCOMPARE(repertoire(positionOf("xx./oo./...", {.misere = true}), Level::Medium),
                 "c2 a3 b3 c3");
    }

    static void perfectPunishesRandom()
    {
        const auto [asX, asO] = resultsOf({{}, Level::Perfect, Level::Random, gamesASide}, 1);
        QVERIFY(isBetween(asX.wins, 98, 100));
        QVERIFY(isBetween(asO.wins, 87, 100));
        QCOMPARE(asX.losses + asO.losses, 0);
    }

    static void perfectOutplansHardNowAndThen()
    {
        const auto [asX, asO] = resultsOf({{}, Level::Perfect, Level::Hard, gamesASide}, 1);
        QVERIFY(isBetween(asX.wins, 5, 25));
        QVERIFY(isBetween(asO.wins, 5, 25));
        QCOMPARE(asX.losses + asO.losses, 0);
    }

    static void classicLadderHoldsWithEitherMark()
    {
        for (const Level level : {Level::Easy, Level::Medium, Level::Hard}) {
            const auto [asX, asO] = resultsOf({{}, level, levelBelow(level), gamesASide}, 1);
            QVERIFY2(asX.wins > asX.losses && asO.wins > asO.losses, keyOf(level));
        }
    }

    static void ladderHoldsAtFiveInARow()
    {
        for (const auto& [level, games] :
             {std::pair(Level::Easy, 10), {Level::Medium, 30}, {Level::Hard, 4}}) {
            const auto [asX, asO] =
                resultsOf({fiveInARowRules, level, levelBelow(level), games}, 1);
            QVERIFY2(asX.wins + asO.wins > asX.losses + asO.losses, keyOf(level));
        }
    }

    static void ladderHoldsOnSmallBoards_data()
    {
        QTest::addColumn<Rules>("preset");
        QTest::addColumn<int>("gamesOfPerfect");
        QTest::newRow("4x4") << Rules{4, 4, 4} << 60;
        QTest::newRow("5x5") << Rules{5, 5, 4} << 8;
        QTest::newRow("6x6") << Rules{6, 6, 4} << 5;
        QTest::newRow("misere") << misereRules << 100;
    }

    static void ladderHoldsOnSmallBoards()
    {
        QFETCH(Rules, preset);
        QFETCH(int, gamesOfPerfect);
        for (const Level level : {Level::Easy, Level::Medium, Level::Hard, Level::Perfect}) {
            const int games = level == Level::Perfect ? gamesOfPerfect : 100;
            const auto [asX, asO] = resultsOf(
                {preset, level, levelBelow(level), games, {.time = {}, .nodes = 20'000}}, 1);
            QVERIFY2(asX.wins + asO.wins > asX.losses + asO.losses, keyOf(level));
        }
    }
};

TTT_SUITE("levels", TestLevels)
#include "test_levels.moc"
