#include "games/ultimate/ultimate.h"
#include "games/vanishing/vanishing.h"
#include "tests/cli/program.h"
#include "tests/support/positions.h"
#include "tests/support/puzzles.h"
#include "tests/support/suite.h"

#include <QRegularExpression>

using namespace ttt;
using namespace ttt::testing;

class TestPuzzleCommand : public QObject {
    Q_OBJECT

private slots:
    static void jsonHoldsAWholePuzzle_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<Position>("start");
        QTest::newRow("classic") << "" << Position();
        QTest::newRow("O first") << "--first o" << Position({}, Mark::O);
        QTest::newRow("misère") << "--misere" << Position(misereRules);
        QTest::newRow("Ultimate") << "--game ultimate" << Position(ultimate::usualRules);
        QTest::newRow("Vanishing") << "--game vanishing" << Position(vanishing::usualRules);
        QTest::newRow("five") << "--board 15x15" << Position(fiveInARowRules);
        QTest::newRow("6×6") << "--board 6x6" << Position((Rules{6, 6, 4}));
    }
    static void jsonHoldsAWholePuzzle()
    {
        QFETCH(QString, options);
        QFETCH(Position, start);
        const QJsonObject json = run("puzzle --json --seed 7 --difficulty 2 " + options).json();
        QCOMPARE(json.keys(), (QStringList{"answers", "difficulty", "goal", "moves", "plies"}));
        QCOMPARE(json["difficulty"].toInt(), 2);
        QVERIFY(json["goal"] == "win" || json["goal"] == "save");
        const Puzzle puzzle{*parseMoves(json["moves"].toString(), start),
                            json["goal"] == "win" ? Puzzle::Goal::Win : Puzzle::Goal::Save,
                            json["plies"].toInt()};
        QCOMPARE(json["answers"].toVariant().toStringList().join(' '),
                 toText(PuzzleReference(start.rules()).answers(puzzle)));
    }

    static void aDateIsASeed()
    {
        const QString puzzle = run("puzzle --json --game ultimate --date 2027-01-31").output;
        QCOMPARE(run("puzzle --json --game ultimate --seed 2461437 --difficulty 5").output, puzzle);
        QVERIFY(run("puzzle --json --game ultimate --date 2027-02-01").output != puzzle);
    }

    static void itIsPlayedOut()
    {
        const Puzzle puzzle = generatePuzzle({}, 2, 1).value();
        const std::vector<Cell> moves = puzzle.position().legalMoves();
        const Cell wrong =
            *std::ranges::find_if(moves, [&](Cell move) { return !puzzle.isAnswer(move); });
        const Cell right = puzzle.answers.front();
        const Cell last = respond(puzzle, right).rest.value().answers.front();
        const QByteArray input =
            toText(std::vector{wrong, right, last}).replace(' ', '\n').toUtf8();

        const Run solved = run("puzzle --seed 1 --difficulty 2", input);
        QCOMPARE(solved.status, 0);
        QVERIFY(solved.output.contains(
            QRegularExpression("Win in 2 moves.*Not quite.*Now win in 1 move\\..*Solved!",
                               QRegularExpression::DotMatchesEverythingOption)));
        QVERIFY(!solved.output.contains("The answer"));
        QVERIFY(run("puzzle --seed 1 --difficulty 2", "q\n")
                    .output.section("The answer", 1)
                    .contains(toText(right)));
    }

    static void badOptionsAreRefused_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("cause");
        QTest::newRow("both") << "--seed 1 --date 2027-01-31" << "not both";
        QTest::newRow("no such day") << "--date 2027-02-30" << "“2027-02-30”";
        QTest::newRow("another order") << "--date 31.1.2027" << "such as 2027-01-31";
        QTest::newRow("too hard") << "--difficulty 6" << "from 1 to 5";
        QTest::newRow("a position") << "b2" << "does not expect";
    }
    static void badOptionsAreRefused()
    {
        QFETCH(QString, options);
        QFETCH(QString, cause);
        const Run refused = run("puzzle --json " + options);
        QCOMPARE(refused.status, 2);
        QVERIFY2(refused.output.isEmpty() && refused.errors.contains(cause),
                 qPrintable(refused.errors));
    }
};

TTT_SUITE("puzzle", TestPuzzleCommand)
#include "test_puzzle.moc"
