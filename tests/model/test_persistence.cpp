// Old files, damaged files, and full disks.

#include "games/ultimate/ultimate.h"
#include "model/puzzle_progress.h"
#include "storage/game_file.h"
#include "storage/storage_error.h"
#include "tests/support/files.h"
#include "tests/support/home.h"
#include "tests/support/kinds.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

using namespace ttt;
using namespace ttt::testing;

class TestPersistence : public QObject {
    Q_OBJECT

    static void addStoreRows()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("settings") << "settings.json";
        QTest::newRow("game in progress") << "resume.json";
    }

    static void restartFrom(Home& home, const QString& fixtureFolder)
    {
        home.quit();
        for (const QFileInfo& stored : QDir(fixture(fixtureFolder)).entryInfoList(QDir::Files))
            putFile(home.file(stored.fileName()), contentOf(stored.filePath()));
        home.restart();
    }

    /// While it lives, the history cannot be written, though the other files can.
    class BlockedHistory {
    public:
        explicit BlockedHistory(const Home& home) : m_path(home.file("history.jsonl"))
        {
            QFile::rename(m_path, m_path + ".away");
            QDir().mkdir(m_path);
        }
        ~BlockedHistory()
        {
            QDir().rmdir(m_path);
            QFile::rename(m_path + ".away", m_path);
        }
        Q_DISABLE_COPY_MOVE(BlockedHistory)

    private:
        QString m_path;
    };

    static QString listOfGames(Home& home)
    {
        QString list;
        for (const GameRecord& record : home.games())
            list += Pairing::of(record).key + ' ' + toText(record.game.moves()) + '\n';
        return list;
    }

private slots:
    static void version1DataKeepsOpening()
    {
        using namespace std::chrono_literals;
        Home home;
        restartFrom(home, "v1/home");
        const Lineup lineup{{{.name = "Zoë"}, {PlayerKind::Computer, Level::Easy}}};
        const Settings& settings = home->settings();
        QCOMPARE(settings.matchup,
                 (Matchup{.lineup = lineup, .starter = Starter::SwapSides, .level = Level::Easy}));
        QCOMPARE(settings.timeControl, (TimeControl{700ms, 2500ms}));
        QCOMPARE(settings.theme, ThemeChoice::HighContrast);
        QCOMPARE(settings.language, "zh_cn");
        QVERIFY(!settings.animation && settings.showValues);
        QCOMPARE(home.moves(), "b2 a1");
        QCOMPARE(toText(home.state().undoneMoves()), "c3 a3");
        QCOMPARE(home.score(), (Score{{1, 0}, 0}));
        QCOMPARE(home.games().size(), 2U);
        QVERIFY(home.errors.empty());
    }

    /// The folder was written by the first release, which also listed its games and its score.
    static void aPlayedInVersion1HomeOpensWhole()
    {
        Home home;
        restartFrom(home, "v1/played");
        QCOMPARE(home.moves(), "b2 b3 c1");
        QCOMPARE(home.state().lineup()[Mark::O].name, "Mia");
        QCOMPARE(home.score(), (Score{{18, 3}, 3}));
        QCOMPARE(listOfGames(home), QString::fromUtf8(contentOf(fixture("v1/played-games.txt"))));
        QVERIFY(home.errors.empty());
        home.restart();
        QCOMPARE(listOfGames(home), QString::fromUtf8(contentOf(fixture("v1/played-games.txt"))));
        QVERIFY(!home->settings().stones);
    }

    /// The same for the second release.
    static void aPlayedInVersion2HomeOpensWhole()
    {
        using namespace std::chrono_literals;
        Home home;
        restartFrom(home, "v2/played");
        const Settings settings = home->settings();
        QCOMPARE(settings.language, "es");
        QCOMPARE(settings.python, "python3.11");
        QCOMPARE(settings.timeControl, (TimeControl{0ms, 300ms}));
        QVERIFY(settings.stones && settings.numberMoves && !settings.sound);
        QVERIFY(settings.customRules.exact && settings.matchup.isMatch);
        const Matchup ultimate = settings.matchupFor(mostBoardsRules);
        QCOMPARE(ultimate.lineup[Mark::X].level, Level::Hard);
        QCOMPARE(ultimate.starter, Starter::O);

        QCOMPARE(listOfGames(home), QString::fromUtf8(contentOf(fixture("v2/played-games.txt"))));
        QCOMPARE(home.score(), (Score{{2, 1}, 0}));
        QCOMPARE(home.moves(), "b2 a1 c1");
        QCOMPARE(home.state().tree.lines(),
                 (std::vector{gameOf("b2 a1 c1 a3").moves(), gameOf("b2 a1 c3").moves()}));
        QCOMPARE(home.state().match(), (PerMark<int>{2, 1}));
        QVERIFY(!home.state().isVisit);
        home.bringBack();
        QCOMPARE(home.moves(), "h8 i9 h9");
        QVERIFY(home.errors.empty());
        home.restart();
        QCOMPARE(listOfGames(home), QString::fromUtf8(contentOf(fixture("v2/played-games.txt"))));
    }

    static void aPlayedInVersion3HomeOpensWhole_data()
    {
        QTest::addColumn<bool>("isInterrupted");
        QTest::newRow("at once") << false;
        QTest::newRow("again, as after a kill before the old files were replaced") << true;
    }
    static void aPlayedInVersion3HomeOpensWhole()
    {
        using namespace std::chrono_literals;
        QFETCH(bool, isInterrupted);
        Home home;
        restartFrom(home, "v3/played");
        settle(*home);
        home.quit();
        for (const QString& name :
             isInterrupted ? QStringList{"resume.json", "resume-2.json"} : QStringList())
            putFile(home.file(name), contentOf(fixture("v3/played/" + name)));
        home.restart();

        const Settings settings = home->settings();
        QCOMPARE(settings.language, "es");
        QCOMPARE(settings.lessonsTaught, (QStringList{"ultimate.goal", "minimax/leaves"}));
        QCOMPARE(settings.rulesFor(*presetOf(fiveInARowRules)), renjuRules);
        QVERIFY(settings.stones && settings.matchupFor(vanishingRules).isMatch);
        QCOMPARE(home.games().size(), 5U);
        QCOMPARE(home.state().game(), gameOf("h8 i9 j7", renjuRules));
        QCOMPARE(home.state().match(), (PerMark<int>{0, 1}));
        QCOMPARE(home.state().clock, (Clock{{300s, 3s}, {0ms, 1200ms, 1200ms, 0ms}}));
        QCOMPARE(unfinishedOf(*home),
                 (QStringList{"a1 b2", "c3 b2 d4", "b2 a1 c1", "e5 d4 b2", "b2"}));
        QVERIFY(!QFile::exists(home.file("resume-2.json")));

        home.bringBack();
        QCOMPARE(home.state().game(), Game(Position(vanishingRules, Mark::O)).after(cellOf("b2")));
        QCOMPARE(home.state().match(), (PerMark<int>{1, 0}));
        home.bringBack();
        home.bringBack();
        QCOMPARE(home.state().tree.lines(),
                 (std::vector{gameOf("b2 a1 c1").moves(), gameOf("b2 a1 c3").moves()}));
        home->play(renjuRules);
        QCOMPARE(home.moves(), "h8 i9 j7");
        QVERIFY(home.errors.empty());
        home.quit();

        Archive archive(home.folders(), {});
        const PuzzleProgress puzzles = PuzzleProgress::load(archive);
        QCOMPARE(puzzles.games["classic"], (PuzzleStanding{7, 5}));
        QCOMPARE(puzzles.games["five_in_a_row"], (PuzzleStanding{2, 2}));
        QVERIFY(puzzles.days.contains({2026, 12, 24}));
        QVERIFY(puzzles.solvedMistakes.contains(puzzleKey(gameOf("b2 a1 c3"))));
        for (const QString name : {"v3/renju.tictactoe", "v3/renju.sgf"})
            QCOMPARE(readGameFile(fixture(name))->game,
                     gameOf("h8 a1 i8 a2 j8 a3 k8 a4 l8", renjuRules));
    }

    static void version2GameFilesOpen_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("line"); // of played-games.txt
        QTest::newRow("Ultimate, O first") << "ultimate.tictactoe" << 5;
        QTest::newRow("Vanishing") << "vanishing.tictactoe" << 7;
        QTest::newRow("a resignation") << "resigned.tictactoe" << 9;
        QTest::newRow("SGF") << "resigned.sgf" << 9;
        QTest::newRow("against a program") << "program.tictactoe" << 10;
    }
    static void version2GameFilesOpen()
    {
        QFETCH(QString, name);
        QFETCH(int, line);
        const auto record = readGameFile(fixture("v2/" + name));
        QVERIFY(record);
        QCOMPARE(Pairing::of(*record).key + ' ' + toText(record->game.moves()),
                 QString::fromUtf8(contentOf(fixture("v2/played-games.txt"))).split('\n').at(line));
    }

    static void aVersion1NoteOfAnUnwrittenGameIsHonoured()
    {
        Home home;
        home.quit();
        putFile(home.file("resume.json"),
                R"({"format": "tictactoe-resume", "version": 1, "moves": "a1 a2 b1 b2 c1",
            "history_id": "00000000-0000-4000-8000-000000000001", "history_pending": true,
            "finished_by": {"x": {"type": "human", "name": "Ann"}, "o": {"type": "human"}}})");
        home.restart();
        QCOMPARE(home.games().size(), 1U);
        QCOMPARE(home.games()[0].lineup[Mark::X].name, "Ann");
    }

    static void aClearedHistoryStaysClear()
    {
        Home home;
        home.play(xWins);
        home->storage().post([](Archive& archive) { archive.history.clear(); });
        home.restart();
        QVERIFY(home.state().isOver() && home.games().empty());
    }

    static void aBlockedHistoryLosesNothingAndCountsNothingTwice()
    {
        Home home;
        home.play(xWins);
        settle(*home);
        {
            const BlockedHistory blocked(home);
            home->game().undo();
            QCOMPARE(home.score(), Score());
            home.restart();
            home.play("c1");
            home->newGame();
            home.play(drawn);
            QCOMPARE(settle(*home), 0); // safe beside the game in progress
            home.quit();
        }
        home.restart();
        QCOMPARE(home.score(), (Score{{1, 0}, 1}));
        home.quit();
        QVERIFY(QFile::remove(home.file("resume.json")));
        home.restart();
        QCOMPARE(home.score(), (Score{{1, 0}, 1}));
    }

    static void anOutOfDateResumeFileCountsNothingTwice_data()
    {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::newRow("from before the last move") << "a1 a2 b1 b2"
                                                   << "c1";
        QTest::newRow("from before the history was written") << xWins << "c3";
    }
    static void anOutOfDateResumeFileCountsNothingTwice()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        Home home;
        settle(*home);
        std::optional<BlockedHistory> blocked(home);
        home->resetScore();
        home.play(before);
        settle(*home);
        const QByteArray outOfDate = contentOf(home.file("resume.json"));
        blocked.reset();
        home.play(after);
        home.quit();
        putFile(home.file("resume.json"), outOfDate);
        home.restart();
        home.play(after);
        QCOMPARE(home.games().size(), 1U);
    }

    static void aLongNameIsShortenedAndItsGameResumes()
    {
        Home home;
        home->open(*readGame(R"({"format": "tictactoe-game", "version": 1, "moves": "a1", "players":
            {"o": {"type": "human"}, "x": {"type": "human", "name": ")" +
                             QByteArray(999'000, 'W') + R"("}}})"));
        home.restart();
        QCOMPARE(home.state().lineup()[Mark::X].name.size(), Player::maxNameLength);
        settle(*home);
        QVERIFY(home.errors.empty());
    }

    static void aDamagedStoreIsSetAside_data() { addStoreRows(); }
    static void aDamagedStoreIsSetAside()
    {
        QFETCH(QString, name);
        Home home;
        home.play(xWins);
        home.quit();
        const QByteArray damaged = contentOf(home.file(name)).chopped(30);
        putFile(home.file(name), damaged);
        home.restart();
        QCOMPARE(home.score().wins.x, 1);
        QCOMPARE(home.errors.size(), 1U);
        QCOMPARE(contentOf(home.errors[0].detail), damaged);
    }

    static void aBadSettingAtAnyDepthIsKeptInACopy_data()
    {
        QTest::addColumn<QByteArray>("field");
        QTest::newRow("theme") << QByteArray(R"("theme": "plaid")");
        QTest::newRow("clock") << QByteArray(R"("clock": {"seconds": "five"})");
        QTest::newRow("the list of games") << QByteArray(R"("games": [])");
        QTest::newRow("another game") << QByteArray(R"("games": {"ultimate": {"starter": 7}})");
        QTest::newRow("a variant") << QByteArray(R"("variants": {"ultimate": {"width": 99}})");
    }
    static void aBadSettingAtAnyDepthIsKeptInACopy()
    {
        QFETCH(QByteArray, field);
        const QByteArray file =
            R"({"format": "tictactoe-settings", "version": 4, "python": "pypy", )" + field + '}';
        Home home;
        home.quit();
        putFile(home.file("settings.json"), file);
        home.restart();
        QCOMPARE(home->settings().python, "pypy");
        QCOMPARE(contentOf(home.file("settings.json.damaged")), file);
    }

    static void aMistakeInTheSettingsIsNamedByItsLine()
    {
        Home home;
        home.quit();
        putFile(home.file("settings.json"),
                "{\n\"format\": \"tictactoe-settings\",\n\"theme\" \"dark\",\n\"version\": 1\n}");
        home.restart();
        QTRY_COMPARE_WITH_TIMEOUT(home.errors.size(), 1U, 60'000);
        QVERIFY(home.errors[0].message().contains(
            "a mistake at or just before line 3, so it starts afresh"));
    }

    static void aNewerStoreIsLeftUntouched_data() { addStoreRows(); }
    static void aNewerStoreIsLeftUntouched()
    {
        QFETCH(QString, name);
        Home home;
        home.quit();
        const QByteArray newer =
            contentOf(home.file(name)).replace("\"version\": 4", "\"version\": 99");
        putFile(home.file(name), newer);
        home.restart();
        playUnder(*home, quickSettings(human, {.name = "Ann"}));
        home.play(xWins);
        QCOMPARE(home.games().size(), 1U);
        QCOMPARE(contentOf(home.file(name)), newer);
        QCOMPARE(home.errors.size(), 1U);
        QCOMPARE(home.errors[0].kind, StorageError::Kind::NewerVersion);
    }

    static void oneBadSettingSparesTheOthers()
    {
        Home home;
        home.quit();
        putFile(
            home.file("settings.json"),
            R"({"format": "tictactoe-settings", "version": 1, "theme": "dark", "pause_ms": -5})");
        home.restart();
        settle(*home);
        home.restart();
        settle(*home);
        QCOMPARE(home->settings().theme, ThemeChoice::Dark);
        QCOMPARE(home->settings().timeControl, TimeControl());
        QCOMPARE(home.errors.size(), 1U);
    }

#ifdef Q_OS_UNIX
    static void whatCouldNotBeWrittenIsWrittenLater_data()
    {
        QTest::addColumn<bool>("full");
        QTest::addColumn<bool>("closesAtOnce");
        QTest::newRow("a full disk, in the background") << true << false;
        QTest::newRow("a full disk, at closing") << true << true;
        QTest::newRow("a read-only disk, in the background") << false << false;
    }
    static void whatCouldNotBeWrittenIsWrittenLater()
    {
        QFETCH(bool, full);
        QFETCH(bool, closesAtOnce);
        Home home;
        home.play(xWins);
        home->newGame();
        home.play("a1");
        home.quit();
        const auto stored = [&] {
            return contentOf(home.file("settings.json")) + contentOf(home.file("resume.json")) +
                   contentOf(home.file("history.jsonl"));
        };
        const QByteArray before = stored();

        std::optional<FullDisk> fullDisk;
        std::optional<ReadOnlyFolder> readOnly;
        if (full)
            fullDisk.emplace(10);
        else
            readOnly.emplace(home.file(""));
        home.restart();
        QSignalSpy recovered(&home->storage(), &Storage::recovered);
        home.play("a2 b1 b2 c3 c2");
        home->newGame();
        home.play(drawn);
        home.change([](Settings& settings) { settings.animation = false; });
        const int gamesAtRisk = settle(*home);
        const QByteArray meanwhile = stored();
        fullDisk.reset();
        readOnly.reset();

        QCOMPARE(gamesAtRisk, 2);
        QCOMPARE(meanwhile, before);
        QCOMPARE(home->score(), (Score{{1, 1}, 1}));
        QCOMPARE(home.errors.size(), 1U);
        QCOMPARE(home.errors[0].kind, StorageError::Kind::CannotWrite);
        if (!closesAtOnce) {
            QVERIFY(recovered.wait(60'000));
            QCOMPARE(contentOf(home.file("history.jsonl")).count('\n'), 4);
        }
        home.restart();
        QCOMPARE(home.score(), (Score{{1, 1}, 1}));
        QVERIFY(!home->settings().animation);
    }

    /// The history has room for a line, and the games in progress have none.
    static void aGameLeavesTheHistoryOnlyOnceItIsSavedElsewhere()
    {
        Home home;
        home.play("b2 a1");
        home->newGame();
        home->startGame(ultimateRules, {});
        settle(*home);
        const qsizetype room = contentOf(home.file("history.jsonl")).size() + 100;
        QVERIFY(room < contentOf(home.file("resume.json")).size());
        {
            const FullDisk full(room);
            home.bringBack();
            home.quit();
        }
        home.restart();
        QCOMPARE(unfinishedOf(*home), QStringList("b2 a1"));
    }

    static void aDamagedStoreOnAFullDiskIsSetAsideLater_data() { addStoreRows(); }
    static void aDamagedStoreOnAFullDiskIsSetAsideLater()
    {
        QFETCH(QString, name);
        Home home;
        home.quit();
        const QByteArray damaged = contentOf(home.file(name)).chopped(30);
        putFile(home.file(name), damaged);
        {
            const FullDisk full(10);
            home.restart();
            settle(*home);
        }
        playUnder(*home, quickSettings({.name = "Ann"}, human));
        home.play("b2");
        home.restart();
        QCOMPARE(home.moves(), "b2");
        QCOMPARE(home->settings().matchup.lineup[Mark::X].name, "Ann");
        QCOMPARE(contentOf(home.file(name + ".damaged")), damaged);
    }

    static void anOlderWindowsDamagedFileStaysUntilItHasACopy()
    {
        Home home;
        home.quit();
        const QByteArray damaged = R"({"format": "tictactoe-resume", "version": 3, "moves": "b2",
            "previous": {"moves": "b2 b2"}})";
        putFile(home.file("resume-2.json"), damaged + QByteArray(100'000, ' '));
        {
            const FullDisk full(50'000); // room for the history, but not for the copy
            home.restart();
            settle(*home);
            home.quit();
        }
        home.restart();
        QCOMPARE(contentOf(home.file("resume-2.json.damaged")).trimmed(), damaged);
        QCOMPARE(unfinishedOf(*home), QStringList("b2"));
    }

    static void aReadOnlyHomeNamesTheRealCause()
    {
        const QTemporaryDir folder;
        const ReadOnlyFolder readOnly(folder.path());
        Session session({folder.filePath("config"), folder.filePath("data")}, 1);
        StorageError told;
        connect(&session.storage(), &Storage::failed,
                [&](const StorageError& error) { told = error; });
        session.start();
        settle(session);
        QCOMPARE(told.detail, qt_error_string(EACCES));
    }
#endif
};

TTT_SUITE("persistence", TestPersistence)
#include "test_persistence.moc"
