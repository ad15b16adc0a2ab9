// Runs the real programs. What is checked here is promised to scripts.

#include "tests/cli/program.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QJsonArray>

using namespace ttt::testing;

class TestCommands : public QObject {
    Q_OBJECT

private slots:
    static void jsonFields_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("fields");
        const auto row = [](const char* name, const char* command, const char* fields) {
            QTest::newRow(name) << command << fields;
        };
        row("solve", "solve",
            R"({"position":".../.../...","status":"playing","to_move":"x","value":"draw"})");
        row("solve, lost", "solve XO_/_X_/___",
            R"({"position":"xo./.x./...","to_move":"o","value":"loss"})");
        row("solve, over", "solve xxx/oo./...",
            R"({"status":"x_won","to_move":null,"value":null})");
        row("solve, O first", "solve --first o", R"({"to_move":"o","value":"draw"})");
        row("solve, O ahead", "solve --first O ox./.o./...", R"({"to_move":"x","value":"loss"})");
        row("solve, misere", "solve --misere xxx/oo./...", R"({"status":"o_won"})");
        row("solve, dashes for empty cells", "solve --x/---/---", R"({"position":"..x/.../..."})");
        row("solve, larger board", "solve --board 4x4 --line 3", R"({"value":"win"})");
        row("solve, line from the shape", "solve --line 4 ..../..../..../....",
            R"({"value":"draw"})");
        row("solve, unproven", "solve --board 15x15 --time 20",
            R"({"status":"playing","value":null})");
        row("analyse", "analyse xox/xoo/.x.",
            R"({"value":"draw","best":["a3"],"moves":[{"cell":"a3","value":"draw","plies":null},
                                                     {"cell":"c3","value":"loss","plies":2}]})");
        row("analyse, over", "analyse xox/xoo/oxx", R"({"status":"draw","best":[],"moves":[]})");
        row("match", "match --x perfect --o perfect --games 20 --seed 1",
            R"({"x_won":0,"o_won":0,"draw":20})");
        row("minimax", "search --algorithm minimax --time 100000",
            R"({"value":"draw","nodes":549946})");
        row("alpha-beta", "search --algorithm alphabeta", R"({"value":"draw","nodes":18297})");
        row("review", "review b2 b1", R"({"turning_point":2,"status":"playing"})");
        row("solve, Vanishing", "solve --game vanishing", R"({"value":"win"})");
        row("solve, Vanishing from the centre", "solve --game vanishing b2",
            R"({"to_move":"o","value":"draw"})");
        row("analyse, Vanishing", "analyse --game vanishing", R"({"best":["b1","a2","c2","b3"]})");
        row("match, Vanishing", "match --game vanishing --x perfect --o hard --games 3 --seed 1",
            R"({"x_won":3,"o_won":0,"draw":0})");
        row("solve, Ultimate", "solve --game ultimate --time 20 e5",
            R"({"to_move":"o","value":null})");
        row("review, Ultimate", "review --game ultimate --time 20 e5 d4",
            R"({"status":"playing"})");
        row("review, over", "review 1 4 2 5 3", R"({"status":"x_won"})");
    }
    static void jsonFields()
    {
        QFETCH(QString, command);
        QFETCH(QString, fields);
        const Run result = run(command + " --json", {}, "zh_CN"); // never translated
        QCOMPARE(result.status, 0);
        QCOMPARE(result.output.count('\n'), 1);
        const QJsonObject expected = QJsonDocument::fromJson(fields.toUtf8()).object();
        QVERIFY(!expected.isEmpty());
        for (const QString& field : expected.keys())
            QCOMPARE(result.json().value(field), expected.value(field));
        if (result.json().contains("value"))
            QVERIFY(result.json()["ms"].isDouble() && result.json()["nodes"].isDouble());
    }

    static void reviewGradesMovesAndFiles()
    {
        const QJsonValue mistake = run("review --json \"1. a1 B1\"").json().value("moves")[1];
        QCOMPARE(mistake["cell"], "b1");
        QCOMPARE(mistake["grade"], "mistake");
        QCOMPARE(mistake["best"], QJsonArray{"b2"});
        QCOMPARE(mistake["reason"], "allows a forced win");
        const Run typed = run("review b2 a1 c3");
        QCOMPARE(typed.status, 0);
        QVERIFY(typed.output.contains("3. X c3  [Best]"));
        QCOMPARE(run("review \"" + fixture("v1/plain.tictactoe") + '"').output, typed.output);
        QCOMPARE(run("review -", "b2\r\na1\r\nc3\r\n").output, typed.output);
    }

    static void perft_data()
    {
        QTest::addColumn<int>("count");
        const auto row = [](const char* options, int count) { QTest::newRow(options) << count; };
        row("--depth 0", 1);
        row("--depth 9", 127'872);
        row("--depth 2 x../.o./...", 42);
        row("--depth 5 --game ultimate", 473'256);
        row("--depth 1 --game ultimate --most-boards e5", 8);
        row("--depth 1 --game vanishing a1 b1 c1 a2 b2 c2", 3);
    }
    static void perft()
    {
        QFETCH(int, count);
        QCOMPARE(run(QString("perft ") + QTest::currentDataTag()).output,
                 QString::number(count) + '\n');
    }

    static void perfectKeepsItsNameHoweverShortTheTime()
    {
        QCOMPARE(run("move --time 1 --seed 1 ...../x...o/...../...../.....").output, "a4\n");
    }

#ifdef Q_OS_LINUX
    static void aFullOutputIsAFailure()
    {
        QProcess process;
        process.setStandardOutputFile("/dev/full");
        process.start(pathOf(), {"solve"});
        QVERIFY(process.waitForFinished(120'000));
        QCOMPARE(process.exitCode(), 1);
        QVERIFY(process.readAllStandardError().startsWith("tictactoe-cli: "));
    }
#endif

    static void standardInputGetsOneLineEach()
    {
        const QByteArray input =
            "\xEF\xBB\xBF..x/.../...\r\n\r\n  \nｘｏ．／．ｘ．／．．．\r.../X.O/XXO";
        QCOMPARE(run("move -", input).output, "b2\nc3\nc1\n");
        for (const char* command : {"analyse -", "solve -", "analyse --json -"})
            QCOMPARE(run(command, input).output.count('\n'), 3);

        const Run bad = run("move -", "..x/.../...\n\nxx./.../...\n");
        QCOMPARE(bad.output, "b2\n");
        QCOMPARE(bad.status, 2);
        QVERIFY(bad.errors.contains("line 3: X has too many"));
    }

    static void aSeedRepeatsAMatch()
    {
        const QString match = "match --x random --o easy --games 200 --seed ";
        QCOMPARE(run(match + "5").output, run(match + "5").output);
        QVERIFY(run(match + "5").output != run(match + "6").output);
    }

    static void play_data()
    {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const char* options, const char* input,
                            const char* expected) {
            QTest::newRow(name) << options << QByteArray(input) << expected;
        };
        row("board", "--o human", "5\n",
            "     a   b   c\n  1  . | . | .\n    ---+---+---\n  2  . | X | .\n");
        row("win", "--o human", "1\nA2\n ２ \nb2\r\n3\n", "X wins.");
        row("draw", "--x perfect", "", "It’s a draw.");
        row("invalid", "", "hello\n", "That entry is invalid. “hello” is not a cell.");
        row("off the board", "", "d4\n", "That entry is invalid. d4 is off the board.");
        row("taken", "--o human", "5\nb2\n", "b2 is already taken.\nO to move");
        row("end of input", "", "1\n", "O plays b2.");
        row("Ultimate", "--game ultimate --o human", "d4\n",
            "    -------+-------+-------\n  4  . . . | X . . | . . .\n");
        row("Ultimate, sent", "--game ultimate --o human", "d4\n", "O must play in the top left");
        row("Vanishing", "--game vanishing --o human", "a1\nb1\nc1\na2\nb2\nc2\n",
            "  1  x | O | X\n");
        row("large board", "--board 15x15 --o human", "o15\n",
            " 15  . . . . . . . . . . . . . . X\n");
    }
    static void play()
    {
        QFETCH(QString, options);
        QFETCH(QByteArray, input);
        QFETCH(QString, expected);
        const Run result = run("play " + options, input);
        QCOMPARE(result.status, 0);
        QVERIFY2(result.output.contains(expected), qPrintable(result.output));
    }

#ifdef Q_OS_LINUX // elsewhere the environment does not choose the language
    static void playSpeaksTheSystemsLanguage()
    {
        QVERIFY(run("play --x perfect", {}, "es_MX").output.endsWith("Empate.\n"));
        QVERIFY(run("play --x perfect", {}, "zh_CN").output.endsWith("平局。\n"));
        QVERIFY(run("play --x perfect", {}, "de_DE").output.endsWith("It’s a draw.\n"));
        QVERIFY(run("play --x perfect", {}, "zh_CN", "tictactoe-cli", "C")
                    .output.endsWith("It’s a draw.\n"));
    }
#endif

    static void refusal_data()
    {
        QTest::addColumn<QString>("cause");
        const auto row = [](const char* command, const char* cause) {
            QTest::newRow(command) << cause;
        };
        row("dance", "not a command");
        row("solve --frobnicate", "frobnicate");
        row("solve --level easy", "does not take --level");
        row("solve x../.../... extra", "does not expect");
        row("solve oo./.../...", "O has too many");
        row("solve --first o x../.../...", "X has more marks");
        row("solve --first z", "x, o");
        row("solve --board 21x21", "from 3 to 20");
        row("solve --board big", "not a board size");
        row("solve --board 9x9 --line 7", "from 3 to 6");
        row("solve --line 4", "does not fit");
        row("solve --board 4x4 .../.../...", "is 3x3");
        row("solve --time 0", "--time");
        row("move xxx/oo./...", "game is over");
        row("move --level godlike", "random, easy, medium, hard, perfect");
        row("match --x human --o easy --games 1", "--x cannot be");
        row("match --x easy --o easy", "needs --games");
        row("match --x easy --o easy --games -3", "whole number");
        row("search", "needs --algorithm");
        row("review", "needs moves");
        row("review b2 b2", "Move 2: b2 is already taken");
        row("review --game ultimate e5 a1", "Move 2: a1");
        row("solve --game vanishing x........", "moves");
        row("solve --game chess", "mnk, ultimate, vanishing");
        row("solve --most-boards", "does not belong to this game");
        row("search --algorithm minimax --game ultimate", "do not play this game");
        row("match --game vanishing --x easy --o program:cat --games 1", "cannot play Vanishing");
        row("perft", "needs --depth");
        row("review missing.tictactoe", "no file “missing.tictactoe”.");
    }
    static void refusal()
    {
        QFETCH(QString, cause);
        const Run result = run(QTest::currentDataTag());
        QCOMPARE(result.status, 2);
        QCOMPARE(result.output, "");
        QVERIFY2(result.errors.contains(cause), qPrintable(result.errors));
    }

    static void helpAndVersionNeedNoDisplay()
    {
        for (const QString program : {"tictactoe", "tictactoe-cli"}) {
            QVERIFY(run("--help", {}, "en_US", program).output.contains("Usage"));
            QVERIFY(run("--version", {}, "en_US", program).output.startsWith(program + ' '));
        }
    }
};

TTT_SUITE("commands", TestCommands)
#include "test_commands.moc"
