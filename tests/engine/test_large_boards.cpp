#include "games/mnk/mnk.h"
#include "games/mnk/search/heuristic/tactics.h"
#include "rules/lines.h"
#include "tests/engine/play.h"
#include "tests/support/positions.h"
#include "tests/support/suite.h"

using namespace ttt;
using namespace ttt::testing;

namespace {

const Limits briefly{.time = {}, .nodes = 20'000};

Position fiveInARow(const QString& moves)
{
    return gameOf(moves, fiveInARowRules).position();
}

MoveAnalysis analysisOf(const Analysis& analysis, Cell cell)
{
    return *std::ranges::find(analysis.moves, cell, &MoveAnalysis::cell);
}

/// On how many cells `mark` could complete a line through `cell` after playing there, from the
/// rules alone. Empty if that move makes a line itself.
std::optional<int> completionsByTheRules(const Position& position, Cell cell, Mark mark)
{
    if (makesLine(position.state(), cell, mark))
        return std::nullopt;
    const Rules& rules = position.rules();
    std::set<Cell> completions;
    for (const Line& whole : rules.lines()) {
        Line line = whole;
        std::erase_if(line, [&](Cell part) { return position.at(part) == mark; });
        const Cell direction{whole[1].column - whole[0].column, whole[1].row - whole[0].row};
        const bool isTooLong =
            rules.exact && (position.at(step(whole.front(), direction, -1)) == mark ||
                            position.at(step(whole.back(), direction)) == mark);
        if (std::erase(line, cell) == 1 && line.size() == 1 && !position.at(line.front()) &&
            !isTooLong)
            completions.insert(line.front());
    }
    return std::min(2, static_cast<int>(completions.size()));
}

std::optional<int> completionsOf(heuristic::Threat threat)
{
    using heuristic::Threat;
    if (threat == Threat::Five)
        return std::nullopt;
    return (threat >= Threat::Four ? 1 : 0) + (threat == Threat::Fork ? 1 : 0);
}

} // namespace

class TestLargeBoards : public QObject {
    Q_OBJECT

private slots:
    static void boardKnowsEveryThreat_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::newRow("3x9, three") << Rules{3, 9, 3};
        QTest::newRow("8x5, four") << Rules{8, 5, 4};
        QTest::newRow("9x9, five") << Rules{9, 9, 5};
        QTest::newRow("7x11, six") << Rules{7, 11, 6};
        QTest::newRow("20x6, five") << Rules{20, 6, 5};
        QTest::newRow("6x20, exactly five")
            << Rules{.width = 6, .height = 20, .lineLength = 5, .exact = true};
        QTest::newRow("7x7, exactly three")
            << Rules{.width = 7, .height = 7, .lineLength = 3, .exact = true};
    }

    static void boardKnowsEveryThreat()
    {
        QFETCH(Rules, rules);
        Random random(1);
        for (int sample = 0; sample < 30; ++sample) {
            const Position position = randomPosition(rules, rules.cellCount() / 2, random);
            heuristic::Board board(position);
            Budget budget(briefly);
            heuristic::firstLook(board, 1, budget); // Plays every move and takes it back.
            for (const Cell cell : position.legalMoves()) {
                for (const Mark mark : bothMarks) {
                    const heuristic::Threat threat =
                        board.prospect(rules.indexOf(cell), mark).threat;
                    QCOMPARE(completionsOf(threat), completionsByTheRules(position, cell, mark));
                    QVERIFY(threat == heuristic::Threat::None ||
                            board.cells(mark, threat).contains(rules.indexOf(cell)));
                }
            }
        }
    }

    static void findsTheOneMove_data()
    {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("best");
        QTest::newRow("win in one") << "a1 h8 b1 h9 c1 j3 d1 m5" << "e1";
        QTest::newRow("win before block") << "a1 h8 b1 h9 c1 h10 d1 h11" << "e1";
        QTest::newRow("win with six in a row") << "a1 h8 b1 h9 c1 j3 e1 m5 f1 m9" << "d1";
        QTest::newRow("block in the corner") << "o11 o10 o12 h9 o13 j3 o14" << "o15";
    }

    static void findsTheOneMove()
    {
        QFETCH(QString, moves);
        QFETCH(QString, best);
        const Position position = fiveInARow(moves);
        for (const Limits& limits : {briefly, Limits{.time = {}, .nodes = 0}}) {
            QCOMPARE(toText(analyse(position, limits).best), best);
            for (const Level level : {Level::Medium, Level::Hard, Level::Perfect})
                QCOMPARE(toText(chooseMove(position, level, 1, limits)), best);
        }
    }

    static void provesWhatAnOpenThreeCosts()
    {
        const Analysis analysis = analyse(fiveInARow("g8 a1 h8 o1 i8"), briefly);
        const MoveAnalysis elsewhere = analysisOf(analysis, cellOf("a15"));
        QCOMPARE(elsewhere.value, Value::Loss);
        QCOMPARE(elsewhere.plies, 4);
        QVERIFY(QString("f8 j8").contains(toText(analysis.best)));
    }

    /// X turns each of its blocked threes into a four, and the new marks line up in column e.
    static void winsByContinuousFours()
    {
        Position position =
            fiveInARow("b4 a4 c4 o1 d4 o3 b6 a6 c6 o5 d6 o7 b7 a7 c7 m1 d7 m3 e3 e2");
        QCOMPARE(solve(position, briefly).value, Value::Win);
        while (!position.isTerminal()) {
            const Mark mover = position.sideToMove();
            QCOMPARE(analyse(position, briefly).value, mover == Mark::X ? Value::Win : Value::Loss);
            position = position.result(chooseMove(position, Level::Perfect, 1, briefly));
        }
        QCOMPARE(position.winner(), Mark::X);
    }

    static void quietPositionHasEstimatesButNoValue_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::newRow("8x8, tried exactly first") << Rules{8, 8, 5};
        QTest::newRow("19x19") << Rules{19, 19, 5};
        QTest::newRow("19x19, misere") << Rules{19, 19, 5, true};
    }

    static void quietPositionHasEstimatesButNoValue()
    {
        QFETCH(Rules, rules);
        const Position position = gameOf("d4 e5", rules).position();
        const Analysis analysis = analyse(position, briefly);
        QVERIFY(!analysis.value);
        QVERIFY(!solve(position, briefly).value);
        QVERIFY(std::ranges::count_if(analysis.moves, [](const MoveAnalysis& move) {
                    return move.estimate && std::abs(*move.estimate) < 100;
                }) >= 5);
        const auto top = std::ranges::max(analysis.moves, {}, &MoveAnalysis::estimate);
        QCOMPARE(analysisOf(analysis, analysis.best.front()).estimate, top.estimate);
    }

    static void everyMoveOfASmallBoardGetsAValue()
    {
        const Position empty((Rules{6, 6, 4}));
        QCOMPARE(analyse(empty, {.time = {}, .nodes = 200'000}).bestFirst().size(), 36U);
    }

    static void anOverlineWinsOnlyInFreestyle()
    {
        const QString moves = "a1 h8 b1 h9 c1 j3 e1 m5 f1 m9";
        const Position exact =
            gameOf(moves, {.width = 15, .height = 15, .lineLength = 5, .exact = true}).position();
        QVERIFY(!exact.result(cellOf("d1")).isTerminal());
        QVERIFY(analysisOf(analyse(exact, briefly), cellOf("d1")).plies != 1);
        QCOMPARE(analysisOf(analyse(fiveInARow(moves), briefly), cellOf("d1")).plies, 1);
    }

    static void levelsOpenNearTheCentreAndAnswerAnOpenThree()
    {
        const Position empty = fiveInARow("");
        const Position three = fiveInARow("g8 a1 h8 o1 i8");
        for (Seed seed = 0; seed < 10; ++seed) {
            for (const Level level : {Level::Easy, Level::Medium, Level::Hard}) {
                QVERIFY(empty.rules().ringOf(chooseMove(empty, level, seed)) <= 1);
                QVERIFY(QString("f8 j8").contains(toText(chooseMove(three, level, seed))));
            }
        }
    }

    static void theTopLevelVariesItsOpenings()
    {
        std::set<Cell> replies;
        for (Seed seed = 0; seed < 12; ++seed)
            replies.insert(chooseMove(fiveInARow("h8"), Level::Perfect, seed, briefly));
        QVERIFY(replies.size() > 1);
    }

    static void renjuOpensInTheCentre()
    {
        for (const Level level : {Level::Easy, Level::Medium, Level::Hard, Level::Perfect}) {
            for (Seed seed = 0; seed < 10; ++seed)
                QCOMPARE(toText(chooseMove(Position(renjuRules), level, seed, briefly)), "h8");
        }
    }

    static void misereOnALargeBoardBeatsHard()
    {
        const auto [asX, asO] = resultsOf(
            {{8, 8, 4, true}, Level::Perfect, Level::Hard, 4, {.time = {}, .nodes = 3'000}}, 1);
        QVERIFY(asX.wins + asO.wins >= 6);
    }

    static void playsLegallyToTheEnd_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::addColumn<int>("wins"); // at least, of four games
        QTest::newRow("19x3, six") << Rules{19, 3, 6} << 3;
        QTest::newRow("3x19, three") << Rules{3, 19, 3} << 3;
        QTest::newRow("8x8, five, a full bitboard") << Rules{8, 8, 5} << 2;
        QTest::newRow("12x12, six") << Rules{12, 12, 6} << 4;
        QTest::newRow("20x20, exactly five")
            << Rules{.width = 20, .height = 20, .lineLength = 5, .exact = true} << 3;
        QTest::newRow("9x9, four, misere") << Rules{9, 9, 4, true} << 4;
    }

    static void playsLegallyToTheEnd()
    {
        QFETCH(Rules, rules);
        const auto [asX, asO] =
            resultsOf({rules, Level::Perfect, Level::Easy, 2, {.time = {}, .nodes = 3'000}}, 1);
        // Tally throws on an illegal move. On some of these boards the first player cannot be
        // stopped, and on others nobody can be beaten.
        QCOMPARE(asX.losses, 0);
        QFETCH(int, wins);
        QVERIFY(asX.wins + asO.wins >= wins);
    }
};

TTT_SUITE("large_boards", TestLargeBoards)
#include "test_large_boards.moc"
