// The lines and depth of an analysis, and balanced openings: both serve every kind of game.

#include "engine/openings.h"
#include "games/ultimate/ultimate.h"
#include "games/vanishing/vanishing.h"
#include "tests/engine/play.h"
#include "tests/support/positions.h"
#include "tests/support/suite.h"

using namespace ttt;
using namespace ttt::testing;

namespace {

/// What is wrong with a move's line, in words; empty if nothing.
QString faultOfLine(const Position& position, const MoveAnalysis& move)
{
    Game game(position);
    for (const Cell cell : move.line) {
        if (game.play(cell))
            return "illegal";
    }
    if (move.line.empty() || move.line.front() != move.cell)
        return "another move's";
    if (move.plies && move.plies != game.moveCount())
        return "not of its proven length";
    if (!move.value || !game.position().isTerminal())
        return move.plies ? "unfinished" : "";
    const std::optional<Mark> winner = game.position().winner();
    const Value reached = winner == position.sideToMove() ? Value::Win : Value::Loss;
    return move.value == (winner ? reached : Value::Draw) ? "" : "ends otherwise";
}

Position lateInUltimate()
{
    Random random(5);
    return randomPosition(ultimate::usualRules, 52, random);
}

} // namespace

class TestLines : public QObject {
    Q_OBJECT

private slots:
    static void bestMovesHaveLines_data()
    {
        QTest::addColumn<Position>("position");
        QTest::addColumn<int>("shortest");
        QTest::addColumn<bool>("reachesTheEnd");
        const auto row = [](const char* name, const Position& position, int shortest, bool ends) {
            QTest::newRow(name) << position << shortest << ends;
        };
        const auto after = [](const char* moves, const Rules& preset) {
            return gameOf(moves, preset).position();
        };
        row("classic, drawn", {}, 9, true);
        row("classic, won", after("a1 b1", classicRules), 5, true);
        row("classic, lost", after("a1 b1 b2", classicRules), 4, true);
        row("misere", after("a1", misereRules), 8, true);
        row("5x5", after("c3 a2 b2 e1", Rules{5, 5, 4}), 3, true);
        row("five, quiet", after("h8 h9 j10", fiveInARowRules), 4, false);
        row("five, won", after("h8 a1 i8 o1 j9 a15 j10 o15", fiveInARowRules), 5, true);
        row("five, lost", after("h8 a1 i8 o1 j9 a15 j10 o15 j8", fiveInARowRules), 4, true);
        row("renju", gameOf("h8 h9 j10", renjuRules).position(), 4, false);
        row("large misere", gameOf("a1 h8", {9, 9, 4, true}).position(), 2, false);
        row("ultimate", after("e5", ultimate::usualRules), 3, false);
        row("ultimate, late", lateInUltimate(), 2, true);
        row("vanishing, won", after("", vanishing::usualRules), 13, true);
        row("vanishing, drawn", after("b2", vanishing::usualRules), 8, false);
    }

    static void bestMovesHaveLines()
    {
        QFETCH(Position, position);
        QFETCH(int, shortest);
        const Analysis analysis = analyse(position, {.time = {}, .nodes = 100'000, .lines = 3});
        const std::vector<MoveAnalysis> moves = analysis.bestFirst();
        for (std::size_t rank = 0; rank < moves.size(); ++rank) {
            if (rank < 3)
                QCOMPARE(faultOfLine(position, moves[rank]), "");
            else
                QVERIFY(moves[rank].line.empty());
        }
        QVERIFY2(std::ssize(moves.at(0).line) >= shortest, qPrintable(toText(moves[0].line)));
        QVERIFY(analysis.depth >= std::min(shortest, 3));
        for (const Cell move : moves[0].line)
            position = position.result(move);
        QTEST(position.isTerminal(), "reachesTheEnd");
    }

    static void everyExactLineEndsAsProven()
    {
        for (const Rules& preset : {classicRules, misereRules}) {
            for (const Position& position : allUnfinishedPositions(preset)) {
                for (const MoveAnalysis& move : analyse(position, {.time = {}, .lines = 9}).moves)
                    QCOMPARE(faultOfLine(position, move), "");
            }
        }
    }

    static void moreNodesLookDeeper()
    {
        for (const Position& position :
             {gameOf("h8 h9 j10", renjuRules).position(), Position(ultimate::usualRules)}) {
            QVERIFY(analyse(position, {.time = {}, .nodes = 3'000}).depth <
                    analyse(position, {.time = {}, .nodes = 100'000}).depth);
        }
    }

    static void openingsAreEvenAndRepeat_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::newRow("classic") << Rules();
        QTest::newRow("misere") << misereRules;
        QTest::newRow("5x5") << (Rules{5, 5, 4});
        QTest::newRow("five") << fiveInARowRules;
        QTest::newRow("renju") << renjuRules;
        QTest::newRow("ultimate") << ultimate::usualRules;
        QTest::newRow("vanishing") << vanishing::usualRules;
    }

    static void openingsAreEvenAndRepeat()
    {
        QFETCH(Rules, rules);
        const auto openingOf = [&](Seed seed) {
            Random random(seed);
            return balancedOpening(Position(rules), random).value();
        };
        const Game opening = openingOf(1);
        QCOMPARE(openingOf(1), opening);
        QVERIFY(openingOf(2) != opening);
        QVERIFY(opening.moveCount() >= 2);
        const MoveAnalysis best =
            analyse(opening.position(), {.time = {}, .nodes = 150'000}).bestFirst().at(0);
        QVERIFY(best.value == Value::Draw || std::abs(best.estimate.value_or(100)) <= 40);
    }

    static void aStoppedSearchGivesNoOpening()
    {
        std::stop_source source;
        source.request_stop();
        Random random(1);
        QVERIFY(!balancedOpening({}, random, source.get_token()));
    }
};

TTT_SUITE("lines", TestLines)
#include "test_lines.moc"
