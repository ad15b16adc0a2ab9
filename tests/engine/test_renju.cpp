#include "tests/engine/renju.h"
#include "tests/support/positions.h"
#include "tests/support/suite.h"

using namespace ttt;
using namespace ttt::testing;

namespace {

const Limits aShortSearch{.time = {}, .nodes = 30'000};

/// By the rules alone.
Value renjuValue(const Position& position, std::map<QString, Value>& known)
{
    if (position.isTerminal())
        return position.winner() ? Value::Loss : Value::Draw;
    const QString key = toText(position);
    if (!known.contains(key)) {
        Value best = Value::Loss;
        for (const Cell move : position.legalMoves()) {
            if (best != Value::Win)
                best = std::max(best, -renjuValue(position.result(move), known));
        }
        known[key] = best;
    }
    return known[key];
}

/// A crowded position, filled up but for nine of its forbidden points and threats.
Position renjuEnding(Random& random)
{
    while (true) {
        const Position crowded = crowdedRenjuPosition(bothMarks.at(random.below(2)), random);
        const heuristic::Board board(crowded);
        std::vector<Cell> sharp;
        Marks marks = crowded.marks();
        for (const heuristic::Index cell : board.emptyCells()) {
            const auto threat = std::max(board.prospect(cell, Mark::X).threat,
                                         board.prospect(cell, Mark::O).threat);
            const auto [column, row] = renjuRules.cellAt(cell);
            marks[cell] = (column + 2 * row) % 4 < 2 ? Mark::X : Mark::O; // which makes no line
            if (threat != heuristic::Threat::None && threat != heuristic::Threat::Five)
                sharp.push_back({column, row});
        }
        random.shuffle(sharp);
        sharp.resize(std::min<std::size_t>(sharp.size(), 9));
        for (const Cell cell : sharp)
            marks[renjuRules.indexOf(cell)].reset();
        if (const auto ending = Position::withAnyMarks(renjuRules, marks, crowded.sideToMove()))
            return *ending;
    }
}

} // namespace

class TestRenju : public QObject {
    Q_OBJECT

private slots:
    static void fastTestAgreesWithTheRule()
    {
        Random random(1);
        PointCheck check;
        for (int sample = 0; sample < 2'000; ++sample)
            check.add(crowdedRenjuPosition(Mark::X, random));
        QCOMPARE(check.disagreements, 0);
        QVERIFY(check.forbidden > 2'000 && check.onlySeemForbidden > 100);
    }

    static void knowsWhatTheRuleChanges_data()
    {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("move");
        QTest::addColumn<int>("pliesInRenju"); // in which the move wins; 0 if not within three
        QTest::addColumn<int>("pliesInFreestyle");
        // h8 is a double three, and O has three of the five cells from d4 to it.
        QTest::newRow("a forbidden block") << "f8 d4 g8 e5 h9 f6 h10 a15 c3" << "g7" << 3 << 0;
        QTest::newRow("a forbidden double four")
            << "e8 d8 f8 h4 g8 a1 h5 a3 h6 a5 h7 o1" << "h8" << 0 << 3;
        QTest::newRow("a forbidden overline") << "a1 h8 b1 h10 c1 j3 e1 m5 f1 m9" << "d1" << 0 << 1;
        QTest::newRow("an overline of O's")
            << "h8 a1 h10 b1 j3 c1 m5 e1 m9 f1 o15" << "d1" << 1 << 1;
        QTest::newRow("a five overrides a fork")
            << "d8 c8 e8 a1 f8 a3 g8 a5 h6 a7 h7 o1 i7 o3 j6 o5" << "h8" << 1 << 1;
    }

    static void knowsWhatTheRuleChanges()
    {
        QFETCH(QString, moves);
        QFETCH(QString, move);
        const auto pliesToWin = [&](const Rules& rules) {
            const Analysis analysis = analyse(gameOf(moves, rules).position(), aShortSearch);
            const auto found = std::ranges::find(analysis.moves, cellOf(move), &MoveAnalysis::cell);
            const bool winsSoon = found != analysis.moves.end() && found->value == Value::Win &&
                                  found->plies.value_or(5) <= 3;
            return winsSoon ? *found->plies : 0;
        };
        QTEST(pliesToWin(renjuRules), "pliesInRenju");
        QTEST(pliesToWin(fiveInARowRules), "pliesInFreestyle");
    }

    static void everyLevelTakesAndSuffersAForbiddenBlock()
    {
        const Position trap = gameOf("f8 d4 g8 e5 h9 f6 h10 a15 c3", renjuRules).position();
        const Position sprung = trap.result(cellOf("g7"));
        QCOMPARE(solve(sprung, aShortSearch).value, Value::Loss);
        for (const Level level : {Level::Easy, Level::Medium, Level::Hard, Level::Perfect}) {
            QCOMPARE(toText(chooseMove(trap, level, 1, aShortSearch)), "g7");
            QVERIFY(!sprung.whyIllegal(chooseMove(sprung, level, 1, aShortSearch)));
        }
    }

    static void noLevelPlaysAForbiddenPoint()
    {
        Random random(2);
        for (int sample = 0; sample < 100; ++sample) {
            const Position position = crowdedRenjuPosition(Mark::X, random);
            for (const Level level : allLevels) {
                const Cell move = chooseMove(position, level, 1, {.time = {}, .nodes = 2'000});
                QVERIFY2(!position.whyIllegal(move), qPrintable(toText(position)));
            }
        }
    }

    /// Here X often runs out of legal moves, which is a draw even against a four.
    static void endingsAgreeWithTheRules()
    {
        Random random(3);
        int proven = 0;
        for (int sample = 0; sample < 150; ++sample) {
            const Position position = renjuEnding(random);
            std::map<QString, Value> known;
            const Analysis analysis = analyse(position, {.time = {}, .nodes = 3'000});
            QCOMPARE(analysis.moves.size(), position.legalMoves().size());
            for (const MoveAnalysis& move : analysis.moves) {
                QVERIFY2(!move.value ||
                             move.value == -renjuValue(position.result(move.cell), known),
                         qPrintable(toText(position) + ' ' + toText(move.cell)));
                proven += move.value ? 1 : 0;
            }
        }
        QVERIFY(proven > 100);
    }

    static void proofsHoldAgainstEveryDefence()
    {
        Random random(4);
        ProofCheck check;
        while (check.proofs < 12 || (check.endingOnAForbiddenPoint == 0 && check.proofs < 100))
            check.addOne(bothMarks.at(check.proofs % 2), random);
        QCOMPARE(check.defencesNotRefuted, 0);
        QCOMPARE(check.wonInPlay, check.proofs);
        QVERIFY(check.endingOnAForbiddenPoint > 0);
    }
};

TTT_SUITE("renju", TestRenju)
#include "test_renju.moc"
