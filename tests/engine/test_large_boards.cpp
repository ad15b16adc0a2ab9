#include "engine/heuristic/deepening.h"
#include "engine/heuristic/tactics.h"
#include "engine/heuristic/vcf.h"
#include "rules/mnk.h"
#include "tests/engine/play.h"
#include "tests/support/positions.h"
#include "tests/support/suite.h"

using namespace ttt;
using namespace ttt::testing;

namespace {

const Limits briefly{.time = {}, .nodes = 20'000};

Position fiveInARow(const QString& moves)
{
    return gameOf(moves, rulesOf(Preset::FiveInARow)).position();
}

MoveAnalysis analysisOf(const Analysis& analysis, Cell cell)
{
    return *std::ranges::find(analysis.moves, cell, &MoveAnalysis::cell);
}

/// What the stages for large boards make of a position, without the exact search.
Candidates heuristicStudy(const Position& position)
{
    const Limits limits{.time = {}, .nodes = 5'000};
    Budget budget(limits);
    Random random(1);
    heuristic::Board board(position);
    Candidates candidates = heuristic::firstLook(board, heuristic::tacticalHorizon, budget);
    heuristic::proveVcfWins(board, candidates, budget);
    heuristic::deepen(board, candidates, Goal::EveryMove, random, budget);
    return candidates;
}

/// The threat that `mark` would make on `cell`, from the rules alone.
heuristic::Threat threatByTheRules(const Position& position, Cell cell, Mark mark)
{
    using heuristic::Threat;
    if (mnk::makesLine(position.state(), cell, mark))
        return Threat::Five;
    std::set<Cell> completions;
    for (Line line : position.rules().lines()) {
        std::erase_if(line, [&](Cell part) { return position.at(part) == mark; });
        if (std::erase(line, cell) == 1 && line.size() == 1 && !position.at(line.front()))
            completions.insert(line.front());
    }
    if (completions.empty())
        return Threat::None;
    return completions.size() == 1 ? Threat::Four : Threat::Fork;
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
                    const heuristic::Threat threat = threatByTheRules(position, cell, mark);
                    QCOMPARE(board.prospect(rules.indexOf(cell), mark).threat, threat);
                    QVERIFY(threat == heuristic::Threat::None ||
                            board.cells(mark, threat).contains(rules.indexOf(cell)));
                }
            }
        }
    }

    static void proofsAgreeWithTheExactSearch_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::addColumn<int>("marks");
        QTest::newRow("5x5, four") << Rules{5, 5, 4} << 6;
        QTest::newRow("6x6, four") << Rules{6, 6, 4} << 10;
        QTest::newRow("8x8, five") << Rules{8, 8, 5} << 32;
        QTest::newRow("4x4, three, misere") << Rules{4, 4, 3, true} << 7;
    }

    static void proofsAgreeWithTheExactSearch()
    {
        QFETCH(Rules, rules);
        QFETCH(int, marks);
        Random random(1);
        int longProofs = 0;
        for (int sample = 0; sample < 150; ++sample) {
            const Position position = randomPosition(rules, marks, random);
            for (const Candidate& move : heuristicStudy(position)) {
                if (!move.value || position.result(move.cell).isTerminal())
                    continue;
                const Solution exact = solve(position.result(move.cell), {.time = {}});
                QVERIFY2(exact.value == -*move.value, qPrintable(textOf(position)));
                longProofs += move.proofDepth > 0 ? 1 : 0;
            }
        }
        QVERIFY(longProofs > 50);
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
        for (const Limits& limits : {briefly, Limits{.nodes = 0}}) {
            QCOMPARE(textOf(analyse(position, limits).best), best);
            for (const Level level : {Level::Medium, Level::Hard, Level::Perfect})
                QCOMPARE(textOf(chooseMove(position, level, 1, limits)), best);
        }
    }

    static void provesWhatAnOpenThreeCosts()
    {
        const Analysis analysis = analyse(fiveInARow("g8 a1 h8 o1 i8"), briefly);
        const MoveAnalysis elsewhere = analysisOf(analysis, cellOf("a15"));
        QCOMPARE(elsewhere.value, Value::Loss);
        QCOMPARE(elsewhere.plies, 4);
        QVERIFY(QString("f8 j8").contains(textOf(analysis.best)));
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

    static void playsLegallyToTheEnd_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::newRow("19x3, six") << Rules{19, 3, 6};
        QTest::newRow("3x19, three") << Rules{3, 19, 3};
        QTest::newRow("8x8, five, a full bitboard") << Rules{8, 8, 5};
        QTest::newRow("12x12, six") << Rules{12, 12, 6};
        QTest::newRow("9x9, four, misere") << Rules{9, 9, 4, true};
    }

    static void playsLegallyToTheEnd()
    {
        QFETCH(Rules, rules);
        const auto [asX, asO] =
            resultsOf({rules, Level::Perfect, Level::Easy, 2, {.time = {}, .nodes = 3'000}}, 1);
        QCOMPARE(asX.losses, 0);
        QVERIFY(asX.wins + asO.wins >= asO.losses);
    }
};

TTT_SUITE("large_boards", TestLargeBoards)
#include "test_large_boards.moc"
