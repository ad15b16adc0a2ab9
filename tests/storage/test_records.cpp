// Gomocup's .psq files, SGF and move strings, as other programs write them.

#include "formats/error_text.h"
#include "storage/game_file.h"
#include "tests/support/files.h"
#include "tests/support/positions.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace ttt;
using namespace ttt::testing;

namespace {

const Rules freestyle{15, 15, 5};
const Rules exactlyFive{.width = 15, .height = 15, .lineLength = 5, .exact = true};

/// X makes six in the top row.
const QByteArray psqOfSix =
    "Piskvorky 15x15, 11:11, 0\r\n1,1,0\r\n1,5,0\r\n2,1,0\r\n3,5,0\r\n3,1,0\r\n"
    "5,5,0\r\n5,1,0\r\n7,5,0\r\n6,1,0\r\n9,5,0\r\n4,1,120\r\n";
const QString movesOfSix = "a1 a5 b1 c5 c1 e5 e1 g5 f1 i5 d1";

} // namespace

class TestRecords : public QObject {
    Q_OBJECT

private slots:
    static void opens_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<Rules>("rules");
        QTest::addColumn<QString>("moves");
        QTest::addColumn<Inferred>("inferred");
        const auto row = [](const char* name, const QByteArray& bytes, const QString& moves,
                            const Rules& rules = freestyle, Inferred inferred = Inferred::Record) {
            QTest::newRow(name) << bytes << rules << moves << inferred;
        };
        row("psq, column 20",
            "Piskvorky 20x20, 7:7, 0\r\n20,1,5\r\n1,20,0\r\none.zip\r\ntwo.zip\r\n-1\r\n", "t1 a20",
            {20, 20, 5});
        row("psq, a six ends it", psqOfSix + "one.exe\r\ntwo.exe\r\n-1\r\n", movesOfSix);
        row("psq, play goes on after a six", psqOfSix + "9,9,0\r\n", movesOfSix + " i9",
            exactlyFive);
        row("psq, the rule is named", psqOfSix + "one\r\ntwo\r\n-1\r\n1,Standard\r\n", movesOfSix,
            exactlyFive);
        row("psq, renju", "Piskvorky 15x15, 11:11, 0\n8,8,0\nStandard.zip\ntwo\n-1\n2,Renju\n",
            "h8", renjuRules);
        row("psq, byte-order mark and blank lines",
            "\xef\xbb\xbf\nPiskvorky 15x15, 1:1, 0\r\r8, 8, 0\r\r9,9,0", "h8 i9");
        row("psq, no times", "Piskvorky 15x15, 11:11, 0\n8,8\n9,9\n8,9", "h8 i9 h9");
        row("psq, a fraction of time", "Piskvorky 15x15, 1:1, 0\n8,8,0\n9,9,0.5\n", "h8 i9");
        row("sgf, Shift-JIS that ends in the byte of a backslash",
            "(;PB[\x89\xc2\x94\\]SZ[19];B[hh]C[\x94\\];W[ii])", "h8 i9", {19, 19, 5});
        row("sgf, Big5 with the bytes of a backslash and a bracket",
            "(;C[\xa6\xa8\xa5\\];B[hh]C[\xa4])];W[ii])", "h8 i9");
        row("sgf, UTF-8 before an escaped bracket", "(;C[功\\];B[aa\\]];B[hh])", "h8");
        row("sgf, a face in a comment", "(;C[well :] played];B[hh])", "h8");
        row("a face after moves is no sgf", "h8 i9 # nice one (;", "h8 i9", freestyle,
            Inferred::Board);
        row("sgf, no size", "(;GM[5]FF[4];B[hh];W[ii])", "h8 i9");
        row("sgf, below a title", "Round 2 (final)\n(;B[hh])", "h8");
        row("sgf, oblong", "(;SZ[20:10];B[tj])", "t10", {20, 10, 5});
        row("sgf, tt is a point of the largest board", "(;SZ[20];B[tt])", "t20", {20, 20, 5});
        row("sgf, a last pass", "(;B[hh];W[tt];B[])", "h8");
        row("sgf, variations and a second game", "(;B[hh](;W[ih](;B[aa])(;B[bb]))(;W[cc]))(;B[dd])",
            "h8 i8 a1");
        row("sgf, no semicolons, an empty node", "(;;GM[4]B[hh]W[hg]B[if])", "h8 h7 i6");
        row("sgf, names that end in B", "(;PB[aa]LB[bb:x][cc:y];B[hh]TB[dd])", "h8");
        row("sgf, brackets in a comment", "(;C[a (\n;W[aa\\]) and [this] too];B[hh])", "h8");
        row("sgf, another code page", "(\r\n;CA[UTF-8]C[\xba\xda\xc6\xe5];B[hh])", "h8");
        row("sgf, old names", "(;SiZe[9];Black[ee])", "e5", {9, 9, 5});
        row("sgf, an opening rule of renju", "(;RU[Yamaguchi]RE[W+R];B[hh])", "h8", renjuRules);
        row("sgf, renju in Chinese", "(;RU[有禁手];B[hh])", "h8", renjuRules);
        row("sgf, a manager's number for exactly five", "(;RU[1];B[hh])", "h8", exactlyFive);
        row("sgf, a manager's number for renju", "(;RU[4];B[hh])", "h8", renjuRules);
        const QByteArray doubleThree =
            "(;RU[RIF];B[fh];W[aa];B[gh];W[ac];B[hf];W[ae];B[hg];W[ag];B[hh]";
        const QString beforeIt = "f8 a1 g8 a3 h6 a5 h7 a7";
        row("renju, a forbidden last move", doubleThree + ')', beforeIt, renjuRules,
            Inferred::ForbiddenEnding);
        row("renju, play after it", doubleThree + ";W[oo])", beforeIt + " h8 o15", freestyle,
            Inferred::RenjuPlayedOn);
        row("renju, another size", "(;SZ[19]RU[Renju];B[hh])", "h8", {19, 19, 5},
            Inferred::RenjuOnAnotherBoard);
        row("renju, White first", "(;RU[Renju];W[hh])", "h8", freestyle, Inferred::RenjuWithOFirst);
        row("sgf, an editor for Go", "(;GM[1]RU[Japanese];B[hh])", "h8");
        row("move string", "h8i9j10", "h8 i9 j10", freestyle, Inferred::Board);
        row("move string, joined, in capitals", "H8_I9_T20", "h8 i9 t20", {20, 20, 5},
            Inferred::Board);
    }
    static void opens()
    {
        QFETCH(QByteArray, bytes);
        const auto opened = openGameBeside({}, bytes);
        QVERIFY2(opened, opened ? "" : qPrintable(ErrorText::of(opened.error())));
        QTEST(opened->record.game.rules(), "rules");
        QTEST(toText(opened->record.game.moves()), "moves");
        QTEST(opened->inferred, "inferred");
    }

    static void damageIsRefusedWithItsPlace_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        const auto row = [](const char* name, const QByteArray& bytes, const char* message) {
            QTest::newRow(name) << bytes << message;
        };
        const QByteArray header = "Piskvorky 15x15, 11:11, 0\r\n";
        row("psq, no size", "Piskvorky big, 1:1, 0\n", "Line 1. “big” is not a board size");
        row("psq, too large", "Piskvorky 40x40, 1:1, 0\n", "from 3 to 20");
        row("psq, a cell twice", header + "8,8,0\r\n8,8,0\r\n",
            "Line 3. Move 2: h8 is already taken");
        row("psq, off the board", header + "16,8,0\r\n", "Line 2. Move 1: p8 is off the board");
        row("psq, far off the board", header + "8,99,0\r\n", "Line 2. “8,99,0” is not a point");
        row("psq, a torn line among the moves", header + "8,8,0\r\n9,\r\n7,7,0\r\n",
            "Line 3. “9,” is not a point");
        row("psq, play after a six in freestyle", psqOfSix + "9,9,0\r\n-1\r\n1,Freestyle",
            "Move 12: i9 cannot be played");
        row("psq, other separators", header + "8;8;0\r\n9;9;0\r\n", "Line 2. “8;8;0” is not");
        row("psq, cells by name", header + "h8\r\ni9\r\n", "Line 2. “h8” is not a point");
        row("psq, a word in the last move", header + "8,8,0\r\n9,9,0 ms\r\n", "Line 3. “9,9,0 ms”");
        row("psq, cut within a number", header + "8,8,0\r\n9,1", "Line 3. “9,1” is not a point");
        row("psq, all on one line", "Piskvorky 15x15, 11:11, 0 8,8,0", "Line 1. The record is dam");
        row("sgf, a word after a long value", "(;RU[Standard] so ;B[hh];W[ii])", "damaged at “so");
        row("sgf, a word after a name", "(;B so [hh];W[ii])", "damaged at “B so");
        row("sgf, closed too early", "(;B[hh]);W[ii])", "damaged at “;W[ii]");
        row("sgf with no semicolons, closed too early", "(;B[hh])W[ii])", "damaged at “W[ii]");
        row("sgf, an endless name",
            "(;" + QByteArray(47'000, 'A') + QByteArray("[]").repeated(24'000), "damaged at “AAAA");
        row("psq, Caro", header + "8,8,0\r\na\r\nb\r\n-1\r\n1,Caro\r\n", "rule is Caro");
        row("sgf, Caro", "(;RU[8];B[hh])", "rule is Caro");
        row("sgf, Caro with exactly five", "(;RU[9];B[hh])", "rule is Caro");
        row("sgf, Othello", "(;SZ[8];B[d3]GM[2])", "a record of Othello");
        row("sgf, a game that we cannot name", "(;GM[27];B[hh])", "a record of GM[27]");
        row("sgf, cut short", "(;B[hh]\n;W[i", "Line 2. The record breaks off");
        row("sgf, never closed", "(;B[hh];W[ii]", "The record breaks off");
        row("sgf, stray text", "(;B[hh]\n\n?;W[ii])", "Line 3. The record is damaged at “?");
        row("sgf, no point", "(;B[h8])", "“h8” is not a point");
        row("sgf, Black twice", "(;B[hh]\n;B[ii])", "Line 2. Move 2: i9 is given to the side");
        row("sgf, stones added later", "(;B[hh];AW[ii])", "after play has begun");
        row("sgf, a handicap", "(;AB[aa][bb][cc])", "X has too many marks");
        row("sgf, nested without end", "(;" + QByteArray(900'000, '('), "The record breaks off");
        row("oversized", "(;C[" + QByteArray(1'000'000, 'a') + "])", "larger than 1 MB");
    }
    static void damageIsRefusedWithItsPlace()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        const auto opened = openGameBeside({}, bytes);
        QVERIFY(!opened);
        QVERIFY2(ErrorText::of(opened.error()).contains(message),
                 qPrintable(ErrorText::of(opened.error())));
    }

    static void savedGamesComeBack_data()
    {
        QTest::addColumn<Game>("game");
        QTest::newRow("won") << gameOf(movesOfSix, freestyle);
        QTest::newRow("exactly five") << gameOf(movesOfSix, exactlyFive);
        QTest::newRow("renju") << gameOf("h8 i9", renjuRules);
        QTest::newRow("20x12") << gameOf("t1 a12", {20, 12, 5});
        QTest::newRow("O first") << *parseMoves("h8 i9", Position(freestyle, Mark::O));
        QTest::newRow("set up") << *parseMoves("a1 b2", gameOf("h8 i9 j9", freestyle).position());
    }
    static void savedGamesComeBack()
    {
        QFETCH(Game, game);
        const QTemporaryDir folder;
        const GameRecord record{game, {{{.name = "李 [a\\]"}, {.name = "Ana"}}}};
        for (const char* name : {"game.sgf", "game.tictactoe"}) {
            QVERIFY(!writeGameFile(folder.filePath(name), record));
            QCOMPARE(*readGameFile(folder.filePath(name)), record);
        }
        QVERIFY(contentOf(folder.filePath("game.sgf")).startsWith("(;FF[4]GM[4]"));
    }

    static void aForbiddenEndingIsAWinForO()
    {
        const GameRecord record = openGameBeside({}, psqOfSix + "-1\r\n1,Renju\r\n")->record;
        QCOMPARE(record.game.result(), (Result{Outcome::OWon, Ending::IllegalMove}));
        const QTemporaryDir folder;
        QVERIFY(!writeGameFile(folder.filePath("game.tictactoe"), record));
        QCOMPARE(*readGameFile(folder.filePath("game.tictactoe")), record);
        QVERIFY(contentOf(folder.filePath("game.tictactoe")).contains(R"("version": 3)"));
    }

    static void enginesAreNamed()
    {
        const auto namesIf = [](const QByteArray& started) {
            const Lineup lineup =
                openGameBeside(
                    {}, "Piskvorky 15x15, 11:11, " + started +
                            "\r\n8,8,0\r\npbrain-Pela.exe\r\nYIXIN18.ZIP\r\n-1\r\n2,Renju\r\n")
                    ->record.lineup;
            return lineup[Mark::X].name + ' ' + lineup[Mark::O].name;
        };
        QCOMPARE(namesIf("0"), "Pela YIXIN18");
        QCOMPARE(namesIf("1"), "YIXIN18 Pela");
    }
};

TTT_SUITE("records", TestRecords)
#include "test_records.moc"
