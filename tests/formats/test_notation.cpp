#include "formats/reader.h"
#include "tests/support/positions.h"
#include "tests/support/suite.h"

using namespace ttt;
using namespace ttt::testing;

using Cause = decltype(NotationError::cause);

class TestNotation : public QObject {
    Q_OBJECT

private slots:
    static void everyPositionReadsBack()
    {
        for (const Position& position : allPositions())
            QCOMPARE(*parsePosition(toText(position)), position);
    }

    static void positionVariants_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("upper case") << "X../.O./...";
        QTest::newRow("other empty cells") << "x__/-o-/_._";
        QTest::newRow("blanks") << "  x.. / .o. / ...\t";
        QTest::newRow("byte-order mark") << "\uFEFFx../.o./...";
        QTest::newRow("a grid with CRLF") << "x . .\r\n. o .\r\n. . .\r\n";
        QTest::newRow("full-width") << "ｘ．．／。Ｏ。／＿＿＿";
        QTest::newRow("ellipsis") << "x../.o./…";
    }

    static void positionVariants()
    {
        QFETCH(QString, text);
        QCOMPARE(toText(parseGame(text)->position()), "x../.o./...");
    }

    static void moveListVariants_data()
    {
        QTest::addColumn<QString>("text");
        QTest::newRow("plain") << "b2 a1 c3";
        QTest::newRow("upper case and commas") << "B2, A1,C3";
        QTest::newRow("byte-order mark and CRLF") << "\uFEFFb2\r\na1\r\nc3\r\n";
        QTest::newRow("move numbers") << "1. b2 a1 2. c3";
        QTest::newRow("tight move numbers") << "1.b2 2.a1 3.c3";
        QTest::newRow("bracketed move numbers") << "1) b2\n2) a1\n3) c3";
        QTest::newRow("cell numbers") << "5 1 9";
        QTest::newRow("cell numbers and a full stop") << "5, 1, 9.";
        QTest::newRow("numbered cell numbers") << "1. 5 1 2. 9";
        QTest::newRow("full-width") << "１。ｂ２，Ａ１、　ｃ３";
        QTest::newRow("after a position") << ".../.../...\nb2 a1 c3";
    }

    static void moveListVariants()
    {
        QFETCH(QString, text);
        QCOMPARE(toText(parseGame(text)->moves()), "b2 a1 c3");
    }

    static void refusal_data()
    {
        QTest::addColumn<QString>("text");
        QTest::addColumn<Cause>("cause");
        QTest::addColumn<QString>("part");
        QTest::addColumn<int>("moveNumber");
        const auto row = [](const char* name, const char* text, Cause cause, const char* part = "",
                            int moveNumber = 0) {
            QTest::newRow(name) << text << cause << part << moveNumber;
        };
        row("nothing", " \n", SyntaxError::Empty);
        row("foreign mark", "x../.é./...", SyntaxError::NotAMark, "é");
        row("short row", "x../.o/...", SyntaxError::UnevenRows, ".o");
        row("tiny board", "x./..", RulesError::SideOutOfRange);
        row("X moved twice", "xx./.../...", PositionError::TooManyX);
        row("O began", "o../.../...", PositionError::TooManyO);
        row("both won", "xxx/ooo/...", PositionError::BothHaveLines);
        row("played on", "xxx/oo./o..", PositionError::PlayedAfterLine);
        row("won twice", "xxx.o/oo.o./xxx.o", PositionError::SeparateLines);
        row("not a cell", "b2 hello", SyntaxError::NotACell, "hello", 2);
        row("cell number too high", "10", SyntaxError::NotACell, "10", 1);
        row("huge row", "a99999999999999", SyntaxError::NotACell, "a99999999999999", 1);
        row("numbers with no moves", "5. 1. 9.", SyntaxError::NotACell, "5.", 1);
        row("off the board", "b2 d1", MoveError::OffBoard, "d1", 2);
        row("taken", "b2 a1 b2", MoveError::Taken, "b2", 3);
        row("after the end", "1 4 2 5 3 6", MoveError::GameOver, "6", 6);
    }

    static void refusal()
    {
        QFETCH(QString, text);
        const auto game = parseGame(text);
        QVERIFY(!game);
        QTEST(game.error().cause, "cause");
        QTEST(game.error().text, "part");
        QTEST(game.error().moveNumber, "moveNumber");
    }

    static void shapeGivesTheBoard()
    {
        QCOMPARE(positionOf("...../...../...../.....").rules(), (Rules{5, 4, 4}));
        QCOMPARE(positionOf("..../..../..../....", {.lineLength = 3}).rules(), (Rules{4, 4, 3}));
        QCOMPARE(parsePosition(".../.../...", {.board = {{4, 4}}}).error().cause,
                 Cause(SyntaxError::WrongBoardSize));
    }

    static void largerBoardsHaveNoCellNumbers()
    {
        QVERIFY(!parseCell("5", {4, 4, 4}));
        QCOMPARE(*parseCell("S19", {19, 19, 5}), (Cell{18, 18}));
        QCOMPARE(parseBoardSize("7 × 6")->height, 6);
        QVERIFY(!parseBoardSize("7x"));
    }
};

TTT_SUITE("notation", TestNotation)
#include "test_notation.moc"
