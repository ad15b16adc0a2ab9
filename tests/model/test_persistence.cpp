// Old files, damaged files, full disks, held locks and second windows.

#include "model/trainer.h"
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

private slots:
    static void version1DataKeepsOpening()
    {
        using namespace std::chrono_literals;
        Home home;
        restartFrom(home, "v1/home");
        const Lineup lineup{{{.name = "Zoë"}, {PlayerKind::Computer, Level::Easy}}};
        QCOMPARE(home->settings(), (Settings{{},
                                             {lineup},
                                             true,
                                             {700ms, 2500ms},
                                             ThemeChoice::HighContrast,
                                             Language::Chinese,
                                             false,
                                             true}));
        QCOMPARE(home.moves(), "b2 a1");
        QCOMPARE(textOf(home.state().undoneMoves), "c3 a3");
        QCOMPARE(home.score(), (Score{{1, 0}, 0}));
        QCOMPARE(home.games().size(), 2U);
        const Trainer trainer(home->storage(), {}, 1);
        QTRY_COMPARE(trainer.progress().nextTopic(), Topic::Block);
        QCOMPARE(trainer.progress().solvedMistakes.size(), 1U);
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
        QString listed;
        for (const GameRecord& record : home.games())
            listed += Pairing::of(record.game.rules(), record.lineup).key + ' ' +
                      textOf(record.game.moves()) + '\n';
        QCOMPARE(listed, QString::fromUtf8(contentOf(fixture("v1/played-games.txt"))));
        QVERIFY(home.errors.empty());
        home.quit();
        QCOMPARE(contentOf(home.file("history.jsonl")),
                 contentOf(fixture("v1/played/history.jsonl")));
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
            Settings settings = second.settings();
            settings.windowGeometry = "somewhere";
            second.setSettings(settings);
        }
        home.restart();
        QCOMPARE(home->settings().theme, ThemeChoice::Dark);
        QCOMPARE(home->settings().windowGeometry, "somewhere");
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
            contentOf(home.file(name)).replace("\"version\": 1", "\"version\": 3");
        putFile(home.file(name), newer);
        home.restart();
        home->setSettings(quickSettings(human, {.name = "Ann"}));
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
