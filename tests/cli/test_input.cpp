// What the terminal program makes of typed text, and of awkward streams.

#include "tests/cli/program.h"
#include "tests/support/suite.h"

#ifdef Q_OS_LINUX
#include <csignal>
#include <fcntl.h>
#include <unistd.h>

#include <QRegularExpression>
#endif

using namespace ttt::testing;

class TestInput : public QObject {
    Q_OBJECT

private slots:
    static void readsAsItsPlainForm_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("plain");
        const auto row = [](const char* name, const char* typed, const char* input,
                            const char* plain) {
            QTest::newRow(name) << typed << QByteArray(input) << plain;
        };
        row("a line that needs the position's board", "move --seed 1 --line 4 xxx./ooo./..../....",
            "", "move --board 4x4 xxx./ooo./..../....");
        row("a line that needs the moves' board", "move --level random --seed 1 --line 5 h8 i9", "",
            "move --level random --seed 1 --board 15x15 h8 i9");
        row("numbered lines", "move -", "1. b2 a1\n2. c3 a3\n3. a2 c1\n",
            "move --seed 1 b2 a1 c3 a3 a2 c1");
        row("labelled lines", "move -", "X: a1\nO: a2\nX: b1\nO: b2\n", "move a1 a2 b1 b2");
        row("a frame of dashes", "move -",
            "---------\n| X X   |\n| O O   |\n|       |\n---------\n", "move xx./oo./...");
        row("flat leaves",
            "search --algorithm minimax --trace --branching 2 --tree \"v = [4, 9, 7, 2]\"", "",
            "search --algorithm minimax --trace --tree [[4,9],[7,2]]");
        row("leaves with no brackets",
            "search --algorithm minimax --trace --branching 2 --tree \"4 9 7 2\"", "",
            "search --algorithm minimax --trace --tree [[4,9],[7,2]]");
        row("a tree with comments",
            "search --algorithm minimax --trace --tree \"[[2, 7], # first\n[6, 4]]\"", "",
            "search --algorithm minimax --trace --tree [[2,7],[6,4]]");
    }
    static void readsAsItsPlainForm()
    {
        QFETCH(QString, typed);
        QFETCH(QByteArray, input);
        QFETCH(QString, plain);
        const QRegularExpression time("in [\\d.]+ ms");
        Run given = run(typed, input);
        QVERIFY2(given.status == 0, qPrintable(given.errors));
        QCOMPARE(given.output.remove(time), run(plain).output.remove(time));
    }

    static void isRefusedWithItsCause_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("cause");
        QTest::newRow("no such file") << "solve moves.txt"
                                      << "There is no file “moves.txt”";
        QTest::newRow("a move in words") << "solve \"X: centre\nO: a1\""
                                         << "a move in words";
        QTest::newRow("flat leaves") << "search --algorithm minimax --tree [4,9,7,2]"
                                     << "--branching";
        QTest::newRow("too few leaves") << "search --algorithm minimax --branching 2 --tree [4,9,7]"
                                        << "fills a tree of 2";
    }
    static void isRefusedWithItsCause()
    {
        QFETCH(QString, command);
        QFETCH(QString, cause);
        const Run refused = run(command);
        QCOMPARE(refused.status, 2);
        QVERIFY2(refused.errors.contains(cause), qPrintable(refused.errors));
    }

    static void printedBoardsReadBack_data()
    {
        QTest::addColumn<QString>("moves");
        QTest::newRow("3x3") << "";
        QTest::newRow("4x4") << "a1";
        QTest::newRow("9x3") << "i3 a1";
        QTest::newRow("3x10") << "b10 b1";
        QTest::newRow("15x15") << "h8 o15 a1";
        QTest::newRow("20x11") << "t11";
    }
    static void printedBoardsReadBack()
    {
        QFETCH(QString, moves);
        const QString board = QString("--board ") + QTest::currentDataTag();
        const QByteArray typed = moves.toUtf8().replace(' ', '\n') + '\n';
        const QString shown = run("play --x human --o human " + board, typed).output;
        const QString drawing = shown.mid(shown.lastIndexOf("\n     a")).section("\n\n", 0, 0);
        const QString solve = "solve --json --threads 1 --time 1 ";
        const QJsonValue read = run(solve + '-', drawing.toUtf8()).json()["position"];
        QVERIFY2(read.isString(), qPrintable(drawing));
        QCOMPARE(read, run(solve + board + ' ' + moves).json()["position"]);
    }

    static void position_data()
    {
        QTest::addColumn<QString>("words");
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QString>("position");
        QTest::addColumn<QString>("note");
        const auto row = [](const char* name, const char* words, const char* input,
                            const char* position, const char* note = "") {
            QTest::newRow(name) << words << QByteArray(input) << position << note;
        };
        row("moves", "\"b2 a1\"", "", "o../.x./...");
        row("moves without quotes", "b2 a1", "", "o../.x./...");
        row("moves on a line", "-", "b2 a1\n", "o../.x./...");
        row("pairs from 0", "--from 0 \"(1,1) (2,2)\"", "", ".../.x./..o", "b2 c3");
        row("pairs from 1", "--from 1 -", "(1,1) (2,2)", "x../.o./...", "a1 b2");
        row("dashes", "--xo-----", "", "..x/o../...", "3×3 board");
        row("O first", "--first o ['O',1,2,3,4,5,6,7,8]", "", "o../.../...", "O starting");
        row("a numbered drawing", "-", "  1 2 3\n1 X . .\n2 . . .\n3 . . 0\n", "x../.../..o",
            "3×3 board");
        row("a padded drawing", "-", " X |   | O \n   |   |   \n   |   |   \n", "x.o/.../...",
            "3×3 board");
        row("a drawing", "-", " | | \r\n-+-+-\r\n |X| \r\n-+-+-\r\nO| | \r\n", ".../.x./o..",
            "3×3 board");
    }
    static void position()
    {
        QFETCH(QString, words);
        QFETCH(QByteArray, input);
        QFETCH(QString, note);
        const Run result = run("solve --json " + words, input);
        QCOMPARE(result.status, 0);
        QTEST(result.json()["position"].toString(), "position");
        QCOMPARE(result.errors.isEmpty(), note.isEmpty());
        QVERIFY2(result.errors.contains(note), qPrintable(result.errors));
    }

    static void aPlainFirstLineIsAnsweredBeforeTheInputEnds_data()
    {
        QTest::addColumn<QByteArray>("line");
        for (const char* line : {".../.../...", "x../.o./...", "x../.o./..x", "..x/o../...",
                                 "X_O/_X_/___", "x-o/---/---", "x...o....", "b2", "b2 a1", "5 1"})
            QTest::newRow(line) << QByteArray(line);
    }
    static void aPlainFirstLineIsAnsweredBeforeTheInputEnds()
    {
        QFETCH(QByteArray, line);
        QProcess program;
        program.start(pathOf(), {"move", "-"});
        program.write(line + '\n');
        const bool hasAnswered = program.waitForReadyRead(60'000);
        program.closeWriteChannel();
        program.waitForFinished(60'000);
        QVERIFY(hasAnswered);
        QCOMPARE(program.exitCode(), 0);
    }

    static void anInferredBoardIsToldOnce()
    {
        const Run result = run("move --level random -", "h8i9\nh8_h9\n");
        QCOMPARE(result.output.count('\n'), 2);
        QCOMPARE(result.errors.count("15×15"), 1);
    }

    static void aDoubtNamesBothReadingsAndTheOption()
    {
        for (const QString command : {"solve", "review"}) {
            const Run pairs = run(command + " \"(1,1) (2,2)\"");
            QCOMPARE(pairs.status, 2);
            for (const char* part : {"b2 c3", "a1 b2", "--from 0", "--from 1"})
                QVERIFY2(pairs.errors.contains(part), qPrintable(pairs.errors));
            const Run ahead = run(command + " O........");
            QCOMPARE(ahead.status, 2);
            QVERIFY(ahead.errors.contains("mistyped") && ahead.errors.contains("--first o"));
        }
    }

    static void aBadFirstLineIsNoTitleForAListOfPositions()
    {
        const Run result = run("move -", "hello\nx../.../...\n");
        QCOMPARE(result.status, 2);
        QVERIFY(result.errors.contains("line 1"));
    }

    static void aRecordBeyondTheLimitIsNotReadInPart()
    {
        const QByteArray blankLines = (QByteArray(999, ' ') + '\n').repeated(1'001);
        const Run result =
            run("solve --time 1 -", "Piskvorky 15x15, 11:11, 0\n8,8,0\n" + blankLines + "9,9,0\n");
        QCOMPARE(result.status, 2);
        QCOMPARE(result.output, "");
        QVERIFY2(result.errors.contains("1 MB"), qPrintable(result.errors));
    }

#ifdef Q_OS_LINUX
    static void anEndlessLineIsRefused()
    {
        for (const QStringList& words : {QStringList{"solve", "-"}, {"review", "-"}, {"play"}}) {
            QProcess process;
            process.setStandardInputFile("/dev/zero");
            process.start(pathOf(), words);
            QVERIFY(process.waitForFinished(60'000));
            QCOMPARE(process.exitCode(), 2);
            QVERIFY(process.readAllStandardError().contains("000"));
        }
    }

    static void aFolderAsInputIsRefused()
    {
        QProcess process;
        process.setChildProcessModifier([] { dup2(open("/", O_RDONLY), STDIN_FILENO); });
        process.start(pathOf(), {"solve", "-"});
        QVERIFY(process.waitForFinished(60'000));
        QCOMPARE(process.exitCode(), 2);
        QVERIFY(!process.readAllStandardError().isEmpty());
    }

    static void aNonBlockingInputIsWaitedFor()
    {
        QProcess process;
        process.setChildProcessModifier([] { fcntl(STDIN_FILENO, F_SETFL, O_NONBLOCK); });
        process.start(pathOf(), {"move", "-"});
        for (int round = 0; round < 20; ++round) { // after each answer, it finds the pipe empty
            process.write("..x/.../...\n");
            QVERIFY(process.waitForReadyRead(60'000));
            QCOMPARE(process.readAll(), "b2\n");
        }
        process.closeWriteChannel();
        QVERIFY(process.waitForFinished(60'000));
        QCOMPARE(process.exitCode(), 0);
    }

    static void aClosedOutputEndsTheProgram()
    {
        QProcess process;
        process.setChildProcessModifier([] {
            std::array<int, 2> ends{};
            std::signal(SIGPIPE, SIG_IGN);
            if (pipe(ends.data()) == 0 && close(ends[0]) == 0)
                dup2(ends[1], STDOUT_FILENO);
        });
        process.start(pathOf(), {"move", "-"});
        process.write("b2\n");
        QVERIFY(process.waitForFinished(60'000));
        QCOMPARE(process.exitCode(), 1);
        QVERIFY(!process.readAllStandardError().isEmpty());
    }
#endif
};

TTT_SUITE("input", TestInput)
#include "test_input.moc"
