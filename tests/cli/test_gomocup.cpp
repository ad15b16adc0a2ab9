// Both ends of the Gomocup protocol, and matches, through the real program.

#include "tests/cli/program.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QRegularExpression>
#include <QScopeGuard>
#include <QTemporaryDir>

using namespace ttt::testing;

namespace {

QString engine(const QString& program, const QString& arguments = {})
{
    const QString quote(3, '"'); // within quotes, for QProcess::splitCommand()
    return "\"gomocup:" + quote + pathOf(program) + quote + ' ' + arguments + '"';
}

/// So that an engine can be given bare names: on Windows its arguments hold only one code page.
[[nodiscard]] auto workIn(const QTemporaryDir& folder)
{
    auto goBack = qScopeGuard([before = QDir::currentPath()] { QDir::setCurrent(before); });
    QDir::setCurrent(folder.path());
    return goBack;
}

} // namespace

class TestGomocup : public QObject {
    Q_OBJECT

private slots:
    static void replies_data()
    {
        QTest::addColumn<QString>("lines");
        QTest::addColumn<QString>("replies"); // a pattern
        const auto row = [](const char* name, const QString& lines, const char* replies) {
            QTest::newRow(name) << lines << replies;
        };
        const QString fourWithAGap =
            "BOARD|0,0,1|1,0,1|2,0,1|4,0,1|5,0,1|9,9,2|9,10,2|9,11,2|9,12,2|9,8,1|DONE";
        row("no banner", "ABOUT", R"(name="tictactoe", version="[\d.]+")");
        row("begin", "START 20|INFO timeout_turn 0|BEGIN", R"(OK;(9|10),(9|10))");
        row("turn, lower case, blank lines", "start 15||info timeout_turn 20|turn 7, 7",
            R"(OK;\d+,\d+)");
        row("rectangle", "RECTSTART 20,5|INFO timeout_turn 0|BEGIN", R"(OK;(9|10),[123])");
        row("too large, too small", "START 21|START 4|START|BEGIN", "(ERROR [^;]+;?){4}");
        row("a six wins freestyle, with uneven sides", "START 15|" + fourWithAGap, "OK;3,0");
        row("but not exactly five", "START 15|INFO rule 1|" + fourWithAGap, "OK;9,13");
        row("caro is refused at the move", "START 15|INFO rule 8|BEGIN", "OK;ERROR [^;]+");
        row("renju needs its board", "START 20|INFO rule 4|BEGIN", "OK;ERROR renju[^;]+");
        const QString gapInSix =
            "START 15|INFO rule "
            "4|BOARD|0,0,1|1,0,1|2,0,1|4,0,1|5,0,1|9,9,2|9,10,2|9,11,2|9,12,2|9,8,1|14,0,2|14,2,2|";
        row("a six does not win for Black", gapInSix + "DONE", "OK;9,13");
        row("but does for White", gapInSix + "14,4,2|DONE", "OK;3,0");
        // If the match's time took the place of what is left, it would think for a day.
        row("the time left, then the match's",
            "START 15|INFO timeout_turn 2000000000|INFO time_left 200|INFO timeout_match "
            "2000000000|TURN 7,7",
            R"(OK;\d+,\d+)");
        row("taken, off the board, no cell",
            "START 15|INFO timeout_turn 0|TURN 0,0|TURN 0,0|TURN 15,0|TURN a1",
            R"(OK;\d+,\d+(;ERROR [^;]+){3})");
        row("takeback", "START 15|INFO time_left -5|TURN 0,0|TAKEBACK 0,0|TAKEBACK 0,0|TURN 0,0",
            R"(OK;\d+,\d+;OK;ERROR [^;]+;\d+,\d+)");
        row("restart and start again",
            "START 15|INFO timeout_turn 0|TURN 0,0|RESTART|TURN 0,0|START 9|TURN 0,0",
            R"((OK;\d+,\d+;?){3})");
        row("a bad board", "START 15|BOARD|1,1,1|1,1,2|DONE", "OK;ERROR [^;]+1,1,2");
        row("little memory, other keys",
            "INFO max_memory 1000|INFO folder C:\\x y|START 15|INFO timeout_turn 20|TURN 7,7",
            R"(OK;\d+,\d+)");
        row("unknown, and nothing after the end", "SWAP2|END|ABOUT", "UNKNOWN");
    }
    static void replies()
    {
        QFETCH(QString, lines);
        QFETCH(QString, replies);
        const Run result =
            run("", lines.replace('|', "\r\n").toUtf8() + "\r\n", "es", "pbrain-tictactoe");
        QCOMPARE(result.status, 0);
        QCOMPARE(result.errors, "");
        const QString said = result.output.trimmed().replace('\n', ';');
        QVERIFY2(said.contains(QRegularExpression(QRegularExpression::anchoredPattern(replies))),
                 qPrintable(said));
    }

    static void anEngineTakesASeatInAMatch()
    {
        const QJsonObject json = run("match --json --board 15x15 --exact --games 4 --openings "
                                     "balanced --seed 1 --o random --x " +
                                     engine("tictactoe-cli", "gomocup --level medium --seed 1"))
                                     .json();
        QCOMPARE(json, (QJsonObject{{"x_won", 2},
                                    {"o_won", 2},
                                    {"draw", 0},
                                    {"wins", 4},
                                    {"losses", 0},
                                    {"score", 1},
                                    {"elo", QJsonValue()},
                                    {"elo_error", QJsonValue()}}));
    }

    static void twoEnginesPlayRenju()
    {
        const QJsonObject json =
            run("match --json --renju --games 6 --swap --seed 1 --x " +
                engine("tictactoe-cli", "gomocup --level easy --seed 1") + " --o " +
                engine("tictactoe-cli", "gomocup --level easy --seed 2"))
                .json();
        QCOMPARE(json["x_won"].toInt() + json["o_won"].toInt() + json["draw"].toInt(), 6);
        QVERIFY(!json.contains("forfeits"));
    }

    static void enginesKeepTheirHabits_data()
    {
        QTest::addColumn<int>("processes"); // for four games
        for (const char* habit :
             {"plain", "suggests", "ends-lines-with-cr", "talks-after-its-move"})
            QTest::newRow(habit) << 1;
        QTest::newRow("knows-no-restart") << 4;
    }
    static void enginesKeepTheirHabits()
    {
        QFETCH(int, processes);
        const QTemporaryDir folder;
        const QString log = folder.filePath("log");
        const auto goBack = workIn(folder);
        const QString arguments = QTest::currentDataTag() + QString(" log");
        const QJsonObject json =
            run("match --json --renju --games 4 --openings balanced --seed 1 --o medium --x " +
                engine("../tests/simple_brain", arguments))
                .json();
        QCOMPARE(json["wins"].toInt() + json["losses"].toInt() + json["draw"].toInt(), 4);
        QVERIFY(!json.contains("forfeits"));

        const QStringList heard = QString(contentOf(log)).remove('\r').trimmed().split('\n');
        QCOMPARE(heard.count("launched"), processes);
        QCOMPARE(heard.count("RESTART"), 3);
        QVERIFY(heard.contains("INFO rule 4"));
        QCOMPARE(heard.last(), "END");
    }

    static void anEngineIsToldAGameInTheOrderOfPlay()
    {
        const QTemporaryDir folder;
        const QString log = folder.filePath("log");
        putFile(folder.filePath("openings"), "h8 j9 g7 b2\n");
        const auto goBack = workIn(folder);
        run("match --renju --games 1 --time 10 --o random --openings openings --x " +
            engine("../tests/simple_brain", "plain log"));
        QVERIFY(
            contentOf(log).replace("\r", "").contains("BOARD\n7,7,1\n9,8,2\n6,6,1\n1,1,2\nDONE"));
    }

    static void anEngineThatMisbehavesForfeits()
    {
        const QString match = "match --json --board 15x15 --games 2 --swap --o easy --x ";
        const QJsonObject json = run(match + engine("../tests/unruly_player", "OK")).json();
        QCOMPARE(json["losses"], 2);
        QCOMPARE(json["forfeits"][0],
                 (QJsonObject{{"side", "x"}, {"reason", "illegal move"}, {"count", 2}}));

        const Run refused = run(match + engine("../tests/unruly_player", "ERROR"));
        QCOMPARE(refused.status, 2);
        QVERIFY(refused.errors.contains("did not start a game"));
        QVERIFY(run("match --games 1 --o easy --x " + engine("pbrain-tictactoe"))
                    .errors.contains("only five in a row"));
    }

    static void openingsComeFromAFileAndAreScored()
    {
        // Whoever is to move wins the first, and X the second.
        const QTemporaryDir folder;
        const QString path = folder.filePath("openings.txt");
        putFile(path, "\xef\xbb\xbf# two\r\nxx./oo./...\r\n\r\nb2 b1\r\n");
        const QString match = "match --x perfect --o perfect --games 4 --openings \"" + path + '"';
        const QJsonObject json = run(match + " --json").json();
        QCOMPARE(json["x_won"], 4);
        QCOMPARE(json["score"], 0.5);
        QCOMPARE(json["elo"], 0);
        QCOMPARE(json["elo_error"], 340); // 1.96 × √(0.25 / 4) × 400 / (0.25 ln 10)
        QVERIFY(run(match).output.contains("won 2, lost 2 and drew 0, a score of 50.0%"));

        putFile(path, "b2\nb2 b2\n");
        QVERIFY(run(match).errors.contains("line 2: Move 2: b2 is already taken"));
    }

    static void openingsGiveTheBoardForALongLine()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("openings.txt");
        putFile(path, "h8 i9\n");
        const Run match =
            run("match --line 5 --x random --o random --games 2 --openings \"" + path + '"');
        QVERIFY2(match.status == 0, qPrintable(match.errors));
    }

    static void recordsOpenInTheTerminal()
    {
        const QTemporaryDir folder;
        const QByteArray psq = "Piskvorky 15x15, 11:11, "
                               "0\r\n8,8,0\r\n1,1,0\r\n9,8,0\r\n1,15,0\r\n10,8,0\r\n15,1,"
                               "0\r\na\r\nb\r\n-1\r\n1,Renju\r\n";
        const QByteArray sgf = "(\n;C[a/b]\n;B[hh];W[aa];B[ih];W[ao];B[jh];W[oa])\n";
        putFile(folder.filePath("game.psq"), psq);
        const QString file = '"' + folder.filePath("game.psq") + '"';
        for (const Run& solved :
             {run("solve --json " + file), run("solve --json -", psq), run("solve --json -", sgf)})
            QCOMPARE(solved.json()["value"], "win");
        const Run reviewed = run("review --json --time 5 " + file);
        QCOMPARE(reviewed.json()["moves"].toArray().size(), 6);
        QVERIFY(reviewed.errors.contains("Read as a record"));
    }

    static void analysisIsListedBestFirst()
    {
        const QStringList lines =
            run("analyse --time 1 h8 g8 i8 a1 j8 a15 k8 o1").output.split('\n');
        QVERIFY2(lines.value(1).startsWith("  l8 "), qPrintable(lines.value(1)));
    }

    static void analysisGivesLines()
    {
        const QString command = "analyse --time 1000000 --lines 2 xo./.x./... ";
        const QJsonObject json = run(command + "--json").json();
        QCOMPARE(json["depth"], 6);
        QStringList lines;
        for (const auto& move : json["moves"].toArray()) {
            if (move.toObject().contains("line"))
                lines << move.toObject()["line"].toVariant().toStringList().join(' ');
        }
        QCOMPARE(lines.size(), 2);
        QVERIFY(lines.last().startsWith("c3 ") && lines.last().count(' ') == 3);
        const QStringList text = run(command).output.trimmed().split('\n');
        QCOMPARE(text.size(), 3);
        QVERIFY(text[1].endsWith("(best): " + lines.last()));
    }

    static void renjuIsAnOption()
    {
        const QString moves = " f8 a1 g8 a3 h6 a5 h7 a7";
        QCOMPARE(run("perft --depth 1 --renju" + moves).output, "216\n");
        QVERIFY(run("move --renju" + moves + " h8").errors.contains("makes a double three"));
        for (const char* other : {"--board 19x19", "--first o", "--exact", "--line 4"})
            QVERIFY(
                run(QString("move --renju ") + other).errors.contains("Renju is five in a row"));
    }
};

TTT_SUITE("gomocup", TestGomocup)
#include "test_gomocup.moc"
