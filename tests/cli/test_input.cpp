// What the terminal program makes of typed text, and of awkward streams.

#include "tests/cli/program.h"
#include "tests/support/suite.h"

#ifdef Q_OS_LINUX
#include <csignal>
#include <fcntl.h>
#include <unistd.h>
#endif

using namespace ttt::testing;

class TestInput : public QObject {
    Q_OBJECT

private slots:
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
