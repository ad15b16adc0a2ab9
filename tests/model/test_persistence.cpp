// Old files, damaged files, full disks, held locks and second windows.

#include "storage/game_file.h"
#include "tests/support/home.h"
#include "tests/support/suite.h"
#include "text/storage_text.h"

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

    static QString listOfGames(Home& home)
    {
        QString list;
        for (const GameRecord& record : home.games())
            list += Pairing::of(record).key + ' ' + textOf(record.game.moves()) + '\n';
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
        QCOMPARE(settings.matchup, (Matchup{.lineup = lineup, .level = Level::Easy}));
        QCOMPARE(settings.timeControl, (TimeControl{700ms, 2500ms}));
        QCOMPARE(settings.theme, ThemeChoice::HighContrast);
        QCOMPARE(settings.language, "zh_cn");
        QVERIFY(settings.swapSides && !settings.animation && settings.showValues);
        QCOMPARE(home.moves(), "b2 a1");
        QCOMPARE(textOf(home.state().undoneMoves()), "c3 a3");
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
        home.quit();
        QCOMPARE(contentOf(home.file("history.jsonl")),
                 contentOf(fixture("v1/played/history.jsonl")));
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
        const Matchup ultimate = settings.matchupFor(rulesOf(Preset::UltimateMostBoards));
        QCOMPARE(ultimate.lineup[Mark::X].level, Level::Hard);
        QCOMPARE(ultimate.starter, Starter::O);

        QCOMPARE(listOfGames(home), QString::fromUtf8(contentOf(fixture("v2/played-games.txt"))));
        QCOMPARE(home.score(), (Score{{2, 1}, 0}));
        QCOMPARE(home.moves(), "b2 a1 c1");
        QCOMPARE(home.state().tree.lines(),
                 (std::vector{gameOf("b2 a1 c1 a3").moves(), gameOf("b2 a1 c3").moves()}));
        QCOMPARE(home.state().match(), (PerMark<int>{2, 1}));
        QVERIFY(!home.state().isVisit);
        home->bringBack();
        QCOMPARE(home.moves(), "h8 i9 h9");
        QVERIFY(home.errors.empty());
        home.quit();
        QCOMPARE(contentOf(home.file("history.jsonl")),
                 contentOf(fixture("v2/played/history.jsonl")));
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
        QCOMPARE(Pairing::of(*record).key + ' ' + textOf(record->game.moves()),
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

    static void aHeldLockLosesNothingAndCountsNothingTwice()
    {
        Home home;
        home.play(xWins);
        settle(*home);
        {
            QLockFile lock(home.file("history.lock"));
            QVERIFY(lock.lock());
            home->game().undo();
            QCOMPARE(home.score(), Score());
            home.restart();
            home.play("c1");
            home->newGame();
            home.play(drawn);
            QCOMPARE(settle(*home), 0); // safe beside the game in progress
            home.quit();
            QCOMPARE(contentOf(home.file("history.jsonl")).count('\n'), 2);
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
        QTest::newRow("from before the last move") << "a1 a2 b1 b2" << "c1";
        QTest::newRow("from before the history was written") << xWins << "c3";
    }
    static void anOutOfDateResumeFileCountsNothingTwice()
    {
        QFETCH(QString, before);
        QFETCH(QString, after);
        Home home;
        QLockFile lock(home.file("history.lock"));
        QVERIFY(lock.lock());
        home->resetScore();
        home.play(before);
        settle(*home);
        const QByteArray outOfDate = contentOf(home.file("resume.json"));
        lock.unlock();
        home.play(after);
        home.quit();
        putFile(home.file("resume.json"), outOfDate);
        home.restart();
        home.play(after);
        QCOMPARE(home.games().size(), 1U);
    }

    static void aWindowSavesOnlyWhatWasChangedInIt()
    {
        Home home;
        settle(*home);
        {
            Session second(home.folders(), 2);
            second.start();
            home.change([](Settings& settings) { settings.theme = ThemeChoice::Dark; });
            home.quit();
            second.changeSettings(
                [](Settings& settings) { settings.windowGeometry = "somewhere"; });
        }
        home.restart();
        QCOMPARE(home->settings().theme, ThemeChoice::Dark);
        QCOMPARE(home->settings().windowGeometry, "somewhere");
    }

    static void aLevelIsStoredForTheGameThatItWasChosenIn()
    {
        Home home;
        settle(*home);
        const Rules ultimate = rulesOf(Preset::Ultimate);
        {
            Session second(home.folders(), 2);
            second.start();
            second.startGame(ultimate, {});
        }
        home->setPlayer(Mark::O, {PlayerKind::Computer, Level::Easy});
        home.restart();
        QCOMPARE(home->settings().matchupFor({}).lineup[Mark::O].level, Level::Easy);
        QCOMPARE(home->settings().matchupFor(ultimate), Matchup());
    }

    static void eachWindowHasItsOwnGameAndNoneIsStranded()
    {
        Home home;
        settle(*home);
        {
            Session second(home.folders(), 2);
            second.start();
            second.game().play(cellOf("c3"));
            settle(second);
            home.restart();
            QCOMPARE(home.moves(), "");
            home.quit();
        }
        home.restart();
        QCOMPARE(home.moves(), "c3");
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

    static void aMistakeInTheSettingsIsNamedByItsLine()
    {
        Home home;
        home.quit();
        putFile(home.file("settings.json"),
                "{\n\"format\": \"tictactoe-settings\",\n\"theme\" \"dark\",\n\"version\": 1\n}");
        home.restart();
        QTRY_COMPARE(home.errors.size(), 1U);
        QVERIFY(
            StorageText::of(home.errors[0]).contains("a mistake in line 3, so it starts afresh"));
    }

    static void aNewerStoreIsLeftUntouched_data() { addStoreRows(); }
    static void aNewerStoreIsLeftUntouched()
    {
        QFETCH(QString, name);
        Home home;
        home.quit();
        const QByteArray newer =
            contentOf(home.file(name)).replace("\"version\": 1", "\"version\": 99");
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

    static void twoWindowsStartedOnAFullDiskKeepBothGames_data()
    {
        QTest::addColumn<bool>("firstClosesEarly");
        QTest::newRow("both stay open") << false;
        QTest::newRow("one closes before the other can write") << true;
    }
    static void twoWindowsStartedOnAFullDiskKeepBothGames()
    {
        QFETCH(bool, firstClosesEarly);
        Home home;
        home.quit();
        std::optional<Session> second;
        {
            const FullDisk full(10);
            home.restart();
            second.emplace(home.folders(), 2);
            settle(*home);
        }
        home.play("a1");
        settle(*home);
        if (firstClosesEarly)
            home.quit();
        second->start();
        second->game().play(cellOf("c3"));
        second.reset();

        home.restart();
        second.emplace(home.folders(), 2);
        second->start();
        QCOMPARE((QSet{home.moves(), textOf(second->state().game().moves())}),
                 (QSet<QString>{"a1", "c3"}));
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
