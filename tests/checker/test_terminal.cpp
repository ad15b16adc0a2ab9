// `check`, and programs in the seats of `play` and `match`, with real processes.

#include "classroom/checker/learner_player.h"
#include "classroom/checker/report_data.h"
#include "tests/checker/terminal.h"
#include "tests/support/positions.h"
#include "tests/support/suite.h"

using namespace ttt;
using namespace ttt::testing;

class TestTerminal : public QObject {
    Q_OBJECT

private slots:
    static void aPerfectCommandPasses()
    {
        for (const QString first : {"x", "o"}) {
            const TerminalRun run = terminal({"check", "--json", "--first", first, "--",
                                              terminalProgram(), "move", "--first", first, "-"});
            QCOMPARE(run.status, 0);
            const QJsonObject json = run.json();
            QCOMPARE(json["correct"], true);
            QCOMPARE(json["moves"][first].toObject(),
                     (QJsonObject{{"checked", 2423}, {"wrong", 0}, {"slower", 0}}));
            QCOMPARE(json["checks"][1]["name"], "best moves");
            QCOMPARE(json["checks"][1]["result"], "pass");
            QCOMPARE(json["faults"], QJsonArray());
            QVERIFY(json["lost_game"].isNull());
        }
    }

    static void aWeakerCommandFails_data()
    {
        QTest::addColumn<QString>("level");
        for (const char* level : {"random", "easy", "medium", "hard"})
            QTest::newRow(level) << level;
    }
    static void aWeakerCommandFails()
    {
        QFETCH(QString, level);
        const TerminalRun run =
            terminal({"check", "--json", "--plays", "o", "--", terminalProgram(), "move", "--seed",
                      "1", "--level", level, "-"});
        QCOMPARE(run.status, 1);
        const QJsonObject json = run.json();
        QVERIFY(json["moves"]["x"].isNull());
        const QJsonValue fault = json["faults"][0];
        QVERIFY(fault["function"].isNull());
        QCOMPARE(fault["kind"], "wrong move");
        QCOMPARE(fault["count"], json["moves"]["o"]["wrong"]);
        QVERIFY2(fault["cause"].isNull(), qPrintable(run.output)); // none is a flawed minimax
    }

    static void aFileIsExplained()
    {
        TTT_NEED_PYTHON();
        const Homework homework(edited("flat", {{"def get_ai_move", "def Wrong"},
                                                {"minimax(board, False)", "minimax(board, True)"},
                                                {"", "print('\\x1b[2Jhello')"}}));
        const TerminalRun run = terminal({"check", "--function", "Wrong", homework.file()});
        QCOMPARE(run.status, 1);
        QVERIFY2(run.output.startsWith("1 of 2 checks passed · 1 failed"), qPrintable(run.output));
        for (const char* words :
             {"score = minimax(board, True)", "print(Wrong(board))", "game that beats it: X"})
            QVERIFY2(run.output.contains(words), words);
        QVERIFY(run.errors.contains("hello") && !run.errors.contains('\x1b'));
        const QJsonValue call =
            terminal({"check", "--json", "--function", "Wrong", homework.file()})
                .json()
                .value("faults")[0]["wrong_call"];
        QCOMPARE(call["function"], "Wrong");
        QCOMPARE(call["line"], 42);
    }

    static void refusals_data()
    {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QString>("words");
        const QString file =
            QFileInfo(TTT_SOURCE_DIR "/tests/checker/programs/flat.py").absoluteFilePath();
        const auto row = [](const QStringList& arguments, const char* words) {
            QTest::newRow(words) << arguments << words;
        };
        row({"check"}, "needs .py or .ipynb files");
        row({"check", "nothing.py"}, "There is no file");
        row({"check", "--", "no-such-program"}, "There is no program");
        row({"check", "--board", "4x4", file}, "classic 3×3 game can be checked");
        row({"check", "--python", "no-such-python", file}, "“no-such-python” did not start");
        row({"check", "--python", terminalProgram(), file}, "did not start as Python 3");
        row({"check", "--function", "f", "--", "cat"}, "only for a Python file");
        row({"play", "--o", "program:Nothing.py"}, "Nothing.py");
        row({"play", "--o", "program:"}, "program:FILE.py");
        row({"play", "--misere", "--o", "program:" + file}, "can play only the classic");
    }
    static void refusals()
    {
        QFETCH(QStringList, arguments);
        QFETCH(QString, words);
        const TerminalRun run = terminal(arguments);
        QCOMPARE(run.status, 2);
        QVERIFY2(run.errors.contains(words), qPrintable(run.errors));
    }

    static void aFolderGivesOneTable()
    {
        TTT_NEED_PYTHON();
        const Homework homework(edited("flat"));
        const QString folder = homework.folder();
        putFile(folder + "/=1+1,a.py", "import no_such_module\nx = 1");
        putFile(folder + "/.hidden/skipped.py", "");
        QCOMPARE(terminal({"check", "--unconfined", folder}).status, 2);
        putFile(folder + "/bo/first.py",
                edited("flat", flatBeginsWith("return board.index(BLANK)")));

        putFile(folder + "/cy.cpp", "");
        putFile(folder + "/env/conda-meta/history", "");
        putFile(folder + "/env/lib/os.py", "");

        const TerminalRun json = terminal({"check", "--json", "--unconfined", folder});
        QVERIFY(json.errors.contains("cy.cpp") && json.errors.contains("/env"));
        QCOMPARE(json.status, 1);
        QJsonArray verdicts;
        for (const QString& line : json.output.trimmed().split('\n'))
            verdicts.append(QJsonDocument::fromJson(line.toUtf8())["correct"]);
        QCOMPARE(verdicts, (QJsonArray{QJsonValue(), false, true}));

        const QString csv = check::toCsv({check::checkProgram({{.file = "=1+1,a.py"}})});
        QVERIFY2(csv.section('\n', 1).startsWith("\"'=1+1,a.py\",not checked,"), qPrintable(csv));
    }

    static void aRefusalIsJsonToo()
    {
        TTT_NEED_PYTHON();
        const Homework homework("def zug(board, explain): pass\ndef other(): pass");
        const TerminalRun run = terminal({"check", "--json", "--function", "zug", homework.file()});
        QCOMPARE(run.status, 2);
        QCOMPARE(run.json()["file"], homework.file());
        QVERIFY(run.json()["correct"].isNull());
        QVERIFY(run.json()["error"].toString().contains("zug(explain)"));
        QCOMPARE(run.json().value("checks")[0]["result"], "not tried");
    }

    static void aFileTakesEitherSeat()
    {
        TTT_NEED_PYTHON();
        const Homework onlyO(edited("flat"));
        const Homework course(edited("course"));
        for (const QString first : {"x", "o"}) {
            const TerminalRun run =
                terminal({"match", "--json", "--games", "3", "--first", first, "--x",
                          "program:" + onlyO.file(), "--o", "program:" + course.file()});
            QCOMPARE(run.json(), (QJsonObject{{"x_won", 0}, {"o_won", 0}, {"draw", 3}}));
        }
    }

    static void aSeatIgnoresTheThinkingTime()
    {
        LearnerPlayer player({.command = {terminalProgram(), "move", "-"}}, {});
        const Reply reply = askForMove(player, Game(positionOf("xx./oo./...")), 1,
                                       {.time = std::chrono::milliseconds(0)});
        QCOMPARE(toText(*reply), "c1");
    }

#ifdef Q_OS_UNIX
    static void aSeatInUltimateReadsEveryMove_data()
    {
        QTest::addColumn<QByteArray>("opening");
        QTest::addColumn<QString>("side");
        QTest::addColumn<QString>("firstLine");
        QTest::newRow("the empty board") << QByteArray() << "x" << "";
        QTest::newRow("an opening") << QByteArray("e5 d4 a1") << "o" << "e5 d4 a1";
    }
    static void aSeatInUltimateReadsEveryMove()
    {
        QFETCH(QByteArray, opening);
        QFETCH(QString, side);
        const QTemporaryDir folder;
        const QString log = folder.filePath("lines");
        const QString bot = folder.filePath("bot");
        putFile(bot, QString("while read moves; do echo \"$moves\" >> '%1'\n"
                             "'%2' move --game ultimate --level easy $moves; done")
                         .arg(log, terminalProgram())
                         .toUtf8());
        QStringList arguments{"match",
                              "--json",
                              "--game",
                              "ultimate",
                              "--most-boards",
                              "--games",
                              "1",
                              "--" + side,
                              "program:sh \"" + bot + '"',
                              side == "x" ? "--o" : "--x",
                              "random"};
        if (!opening.isEmpty()) {
            putFile(folder.filePath("openings"), opening);
            arguments << "--openings" << folder.filePath("openings");
        }
        const TerminalRun run = terminal(arguments);
        QVERIFY2(run.json().contains("draw") && !run.json().contains("forfeits"),
                 qPrintable(run.output + run.errors));
        QTEST(QString::fromUtf8(contentOf(log)).section('\n', 0, 0), "firstLine");
    }
#endif

    static void forfeits_data()
    {
        QTest::addColumn<QString>("body");
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("reason");
        QTest::addColumn<QString>("words");
        const auto file = [](const char* name, const char* body, const char* reason,
                             const char* words) {
            QTest::newRow(name) << body << "" << reason << words;
        };
        file("a file raises", "1 / 0", "crash", "crashed. (井字 game.py:2: ZeroDivisionError");
        file("a file hangs", "while True:\n        pass", "time-out", "ran out of time");
        file("a file plays off the board", "return 9", "illegal move", "illegal. (9)");
#ifdef Q_OS_UNIX
        const auto shell = [](const char* name, const QString& script, const char* reason,
                              const char* words) {
            QTest::newRow(name) << "" << "sh -c \"" + script + '"' << reason << words;
        };
        shell("a command crashes", "read p; exit 7", "crash", "crashed. (exit status 7)");
        shell("a command hangs", "sleep 600", "time-out", "ran out of time");
        shell("a command floods", "yes >&2", "time-out", "ran out of time");
        shell("a command plays a taken cell", "read p; echo a1", "illegal move", "illegal. (a1)");
        shell("a command never ends its line", "yes | tr -cd y", "illegal move", "illegal. (yyy");
#endif
    }
    static void forfeits()
    {
        QFETCH(QString, body);
        QFETCH(QString, command);
        QFETCH(QString, reason);
        QFETCH(QString, words);
        if (command.isEmpty())
            TTT_NEED_PYTHON();
        const Homework homework("def best_move(board):\n    " + body.toUtf8());
        const QStringList seats{
            "--x",    "program:" + (command.isEmpty() ? homework.file() : command),
            "--o",    "perfect",
            "--time", reason == "time-out" ? "50" : "60000"};
        const TerminalRun play = terminal(QStringList{"play"} + seats);
        QVERIFY2(play.output.contains("X forfeits") && play.output.contains(words),
                 qPrintable(play.output + play.errors));
        QVERIFY(play.output.trimmed().endsWith("O wins."));
        const QJsonObject match =
            terminal(QStringList{"match", "--json", "--games", "2"} + seats).json();
        QCOMPARE(match["o_won"], 2);
        QCOMPARE(match["forfeits"][0].toObject(),
                 (QJsonObject{{"side", "x"}, {"reason", reason}, {"count", 2}}));
    }

#ifdef Q_OS_LINUX
    static void startersRun_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("build");
        QTest::addColumn<QString>("command");
        QTest::newRow("python") << "bridge.py" << "" << "python3 bridge.py";
        QTest::newRow("js") << "bridge.js" << "" << "node bridge.js";
        QTest::newRow("java") << "Bridge.java" << "javac Bridge.java" << "java Bridge";
        QTest::newRow("c++") << "bridge.cpp" << "g++ -o bridge bridge.cpp" << "./bridge";
    }
    static void startersRun()
    {
        QFETCH(QString, file);
        QFETCH(QString, build);
        QFETCH(QString, command);
        const QTemporaryDir folder;
        putFile(folder.filePath(file),
                terminal({"check", "--starter", QTest::currentDataTag()}).output.toUtf8());
        QCOMPARE(QProcess::execute("sh", {"-c", "cd \"$0\"; " + build, folder.path()}), 0);
        // As it comes, it takes the first free cell.
        const TerminalRun run =
            terminal(QStringList{"check", "--json", "--plays", "o", "--"} + command.split(' '), {},
                     folder.path());
        QCOMPARE(run.json()["faults"].toArray().size(), 1);
        QCOMPARE(run.json()["lost_game"].toArray(), (QJsonArray{"a1", "b1", "a2", "c1", "a3"}));
    }

    static void aCommandThatCountsFromZeroIsToldSo()
    {
        TTT_NEED_PYTHON();
        const Homework homework(
            edited("flat", {{"", "import sys\nfor line in sys.stdin: print(get_ai_move(list("
                                 "line.strip().upper().replace('/', '').replace('.', ' '))))"}}));
        const TerminalRun run =
            terminal({"check", "--json", "--plays", "o", "--", "python3", homework.file()});
        QCOMPARE(run.json().value("faults")[0]["cause"], "counts from zero");
    }

    static void aTerminalShowsProgress()
    {
        // script(1) gives it a terminal.
        QProcess process;
        process.start("script", {"-qec",
                                 '"' + terminalProgram() + "\" check --plays o -- \"" +
                                     terminalProgram() + "\" move -",
                                 "/dev/null"});
        QVERIFY(process.waitForFinished(patience));
        QVERIFY(process.readAll().contains("Positions so far: 1 of 2"));
        QVERIFY(terminal({"check", "--plays", "o", "--", terminalProgram(), "move", "-"})
                    .errors.isEmpty());
    }

    static void withoutPython()
    {
        const TerminalRun run = terminal({"check", Homework("").file()}, "/nowhere");
        QCOMPARE(run.status, 2);
        QVERIFY2(run.errors.contains("Python 3 was not found. Get it from"),
                 qPrintable(run.errors));
    }

    static void aSilentCommandIsToldToFlush()
    {
        const TerminalRun run = terminal({"check", "--time", "20", "--", "sed", "s/.*/a1/"});
        QCOMPARE(run.status, 1);
        QVERIFY2(run.output.contains("flush its output"), qPrintable(run.output));
    }

    static void ourOwnFailureIsNoVerdict()
    {
        QProcess process;
        process.setStandardOutputFile("/dev/full");
        process.start(terminalProgram(), {"check", "--time", "1", "--", "sleep", "9"});
        QVERIFY(process.waitForFinished(patience));
        QCOMPARE(process.exitCode(), 2);
    }

    static void nothingOutlivesAKilledCheck()
    {
        const QTemporaryDir temporary;
        const Homework homework("");
        QProcess process;
        process.setWorkingDirectory(homework.folder());
        process.start("env", {"TMPDIR=" + temporary.path(), terminalProgram(), "check", "--", "sh",
                              "-c", "read p; sleep " + ownSleep() + " & wait"});
        QTRY_VERIFY_WITH_TIMEOUT(isRunning(ownSleep()), patience);
        const auto isClean = [&] {
            return QDir(temporary.path()).isEmpty(QDir::Dirs | QDir::Hidden | QDir::NoDotAndDotDot);
        };
        QVERIFY(!isClean());
        process.kill();
        process.waitForFinished(patience);
        QTRY_VERIFY_WITH_TIMEOUT(!isRunning(ownSleep()) && isClean(), patience);
    }
#endif
};

TTT_SUITE("terminal", TestTerminal)
#include "test_terminal.moc"
