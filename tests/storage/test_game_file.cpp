#include "formats/copied_text.h"
#include "formats/error_text.h"
#include "games/ultimate/ultimate.h"
#include "games/vanishing/vanishing.h"
#include "storage/game_file.h"
#include "tests/support/files.h"
#include "tests/support/positions.h"
#include "tests/support/suite.h"

#include <QStringEncoder>
#include <QTemporaryDir>

using namespace ttt;
using namespace ttt::testing;

class TestGameFile : public QObject {
    Q_OBJECT

    static QByteArray plainWith(const char* text = "", const char* replacement = "")
    {
        return contentOf(fixture("v1/plain.tictactoe")).replace(text, replacement);
    }

private slots:
    static void version1KeepsOpening()
    {
        const auto record = readGameFile(fixture("v1/every-field.tictactoe"));
        QVERIFY(record);
        QCOMPARE(record->game.rules(), (Rules{4, 3, 3, true}));
        QCOMPARE(toText(record->game.start()), "xx../oo../....");
        QCOMPARE(record->game.position().winner(), Mark::O);
        QCOMPARE(record->lineup, (Lineup{{{PlayerKind::Computer, Level::Easy, "<b>R&D</b>"},
                                          {PlayerKind::Human, Level::Hard, "小明"}},
                                         true}));
        QCOMPARE(record->assistance, (Assistance{true, true, true}));
        QCOMPARE(record->finishedAt.toUTC().toString(Qt::ISODate), "2026-12-25T09:30:00Z");
    }

    static void savedGameReadsBackFromAnyPath()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("对局 número 1.tictactoe");
        const GameRecord record = *readGameFile(fixture("v1/every-field.tictactoe"));
        QVERIFY(!writeGameFile(path, record));
        QCOMPARE(*readGameFile(path), record);
    }

    static void variants_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        QTest::newRow("as saved") << plainWith();
        QTest::newRow("byte-order mark") << "\xEF\xBB\xBF" + plainWith();
        QTest::newRow("UTF-16") << QByteArray(utf16.encode(QString::fromUtf8(plainWith())));
        QTest::newRow("CRLF") << plainWith("\n", "\r\n");
        QTest::newRow("upper case") << plainWith().toUpper().replace("FALSE", "false");
        QTest::newRow("numbered moves") << plainWith("b2 a1 c3", "1. B2, a1\\n2. ｃ３");
        QTest::newRow("moves as a list") << plainWith("\"b2 a1 c3\"", R"(["b2", "a1", "c3"])");
        QTest::newRow("unknown field") << plainWith("\"version\"", R"("note": 1, "version")");
        QTest::newRow("only what is required")
            << QByteArray(R"({"format": "tictactoe-game", "version": 1, "moves": "5 1 9"})");
        QTest::newRow("a list") << QByteArray(R"(["b2", "a1", "c3"])");
        QTest::newRow("a title in UTF-16")
            << QByteArray(QStringEncoder(QStringEncoder::Utf16BE, QStringEncoder::Flag::WriteBom)
                              .encode(QString("我的对局 1\r\n\r\nb2 a1 c3\r\n")));
        QTest::newRow("bare moves") << QByteArray("\xEF\xBB\xBF"
                                                  "b2\r\na1\r\nc3\r\n");
    }
    static void variants()
    {
        QFETCH(QByteArray, bytes);
        const auto record = readGame(bytes);
        QCOMPARE(record ? QString() : ErrorText::of(record.error()), QString());
        QCOMPARE(*record, GameRecord{gameOf("b2 a1 c3")});
    }

    static void refusal_data()
    {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("message");
        QTest::newRow("empty") << QByteArray() << "no position or move";
        QTest::newRow("cut short") << plainWith().left(70) << "line 4";
        QTest::newRow("a comment above") << "// mine\n" + plainWith() << "line 1";
        QTest::newRow("binary") << QByteArray("\x89PNG\r\n\x1a\n") << "not text";
        QTest::newRow("other JSON") << QByteArray(R"({"name": "x"})") << "not a Tic-Tac-Toe game";
        QTest::newRow("newer") << plainWith("\"version\": 1", "\"version\": 4") << "newer";
        QTest::newRow("no version") << plainWith("\"version\"", "\"v\"") << "“version”";
        QTest::newRow("no moves") << plainWith("\"moves\"", "\"m\"") << "“moves”";
        QTest::newRow("illegal move") << plainWith("c3", "b2") << "Move 3: b2 is already taken.";
        QTest::newRow("unknown level") << plainWith("perfect", "godlike") << "“players.o.level”";
        QTest::newRow("huge board")
            << plainWith("\"width\": 3", "\"width\": 3000") << "from 3 to 20";
        QTest::newRow("fractional side")
            << plainWith("\"width\": 3", "\"width\": 3.5") << "“rules.width”";
        QTest::newRow("misere as text") << plainWith("false", "\"yes\"") << "“rules.misere”";
        QTest::newRow("impossible start")
            << plainWith("\"moves\"", R"("start": "oo./.../...", "moves")") << "O has too many";
        QTest::newRow("start of another size")
            << plainWith("\"moves\"", R"("start": "..../..../....", "moves")") << "is 4x3";
        QTest::newRow("over 1 MB")
            << plainWith() + QByteArray(1'000'000, ' ') << "larger than 1 MB";
        QTest::newRow("absurdly deep") << R"({"moves": )" + QByteArray(500'000, '[') << "nested";
        QTest::newRow("a short list") << QByteArray("['X', None, 'O']") << "do not make a board";
        QTest::newRow("long text") << QByteArray(500'000, '[') << "longer than 100 kB";
        QTest::newRow("a remark in brackets")
            << QByteArray("b2 a1 [resigns]") << "Move 3: “[resigns]” is not a cell";
        QTest::newRow("JSON with a number")
            << QByteArray(R"({"width": 3})") << "not a Tic-Tac-Toe game";
    }
    static void refusal()
    {
        QFETCH(QByteArray, bytes);
        QFETCH(QString, message);
        const QTemporaryDir folder;
        putFile(folder.filePath("game"), bytes);
        const auto record = readGameFile(folder.filePath("game"));
        QVERIFY(!record);
        const QString said = ErrorText::of(record.error());
        QVERIFY2(said.contains(message), qPrintable(said));
    }

    static void copiedMovesPasteBack_data()
    {
        QTest::addColumn<Game>("game");
        QTest::newRow("no moves") << Game();
        QTest::newRow("classic") << gameOf("b2 a1");
        QTest::newRow("O first") << *parseMoves("b2 a1", Position({}, Mark::O));
        QTest::newRow("large board") << gameOf("h8 o15", fiveInARowRules);
        QTest::newRow("from a position")
            << *parseMoves("c3", positionOf("x../.o./...", {.misere = true}));
    }
    static void copiedMovesPasteBack()
    {
        QFETCH(Game, game);
        const GameRecord current{Game(Position(game.rules()))};
        QCOMPARE(openGameBeside(current, toCopiedText(game))->record.game, game);
    }

    static void aPastedPositionBringsItsOwnBoard()
    {
        const auto rulesBeside = [](const Rules& current, const char* text) {
            return openGameBeside({Game(Position(current))}, text)->record.game.rules();
        };
        const Rules fiveInARow = fiveInARowRules;
        QCOMPARE(rulesBeside({}, "x.../..../..../...."), (Rules{4, 4, 4}));
        QCOMPARE(rulesBeside({}, "h8 i9"), fiveInARow);
        for (const Rules& other : {ultimate::usualRules, vanishing::usualRules})
            QCOMPARE(rulesBeside(other, "h8 h9 i8 g8 g9 f7 e6 f10"), fiveInARow);
        QVERIFY(!openGameBeside({Game(Position(ultimate::usualRules))}, "h8 h9"));
        QCOMPARE(rulesBeside({9, 9, 4}, "h8 i9"), (Rules{9, 9, 4}));
        QCOMPARE(rulesBeside(fiveInARow, "x...o...."), Rules());
    }

    static void aTimeInTheBasicFormOpens()
    {
        const auto record =
            readGame(plainWith("\"moves\"", R"("finished": "20261225T150000Z", "moves")"));
        QCOMPARE(record->finishedAt.toUTC().toString(Qt::ISODate), "2026-12-25T15:00:00Z");
    }

    static void theLineAtFault_data()
    {
        QTest::addColumn<QString>("json");
        QTest::newRow("a trailing comma") << "{\n\"a\": 1,\n\n}\n";
        QTest::newRow("a trailing comma at the very end") << "{\n\"a\": 1,\n\n}";
        QTest::newRow("a trailing comma in a list") << "{\"a\": [\n1,\n]\n}";
        QTest::newRow("a missing comma") << "{\n\"a\": 1\n\"b\": 2\n}";
        QTest::newRow("a missing comma in a list") << "{\"a\": [\n1\n2]\n}";
        QTest::newRow("a bare word") << "{\n\"a\": yes,\n\"b\": 2\n}";
        QTest::newRow("a name without quotes") << "{\"a\": 1,\nb: 2\n}";
        QTest::newRow("below a blank line") << "\n{\"a\": yes}";
        QTest::newRow("old line ends") << "{\r\"a\": 1,\r}";
    }
    static void theLineAtFault()
    {
        QFETCH(QString, json);
        const auto document = parseDocument(json, gameFormat);
        QCOMPARE(document.error().kind, FileError::Kind::BadJson);
        // Qt stops at the token that follows the fault, which is on line 2 of each.
        const int line = document.error().detail.toInt();
        QVERIFY2(line >= 2 && line <= 4, qPrintable(document.error().detail));
    }

#ifdef Q_OS_UNIX
    static void aFailedSaveLeavesTheOldFile()
    {
        const QTemporaryDir folder;
        const QString path = folder.filePath("game.tictactoe");
        putFile(path, plainWith());
        const bool failed = [&] {
            const FullDisk full(40);
            return writeGameFile(path, {gameOf("a1")}).has_value();
        }();
        QVERIFY(failed);
        QCOMPARE(contentOf(path), plainWith());
    }

    static void anEndlessFileIsRefused()
    {
        QCOMPARE(readGameFile("/dev/zero").error().kind, FileError::Kind::TooLarge);
    }
#endif
};

TTT_SUITE("game_file", TestGameFile)
#include "test_game_file.moc"
