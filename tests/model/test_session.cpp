#include "model/trainer.h"
#include "tests/support/files.h"
#include "tests/support/players.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace ttt;
using namespace ttt::testing;

class TestSession : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::optional<Session> m_session;
    std::vector<StorageError> m_errors;

    void restart()
    {
        m_session.reset();
        m_session.emplace(Folders{m_folder->path(), m_folder->path()}, 1, firstFreeCell);
        connect(&*m_session, &Session::storageFailed, this,
                [this](const StorageError& t) { m_errors.push_back(t); });
        m_session->start();
    }
    void play(const QString& moves)
    {
        for (const QString& move : moves.split(' '))
            m_session->game().play(cellOf(move));
    }
    const GameState& state() { return m_session->game().state(); }
    QString moves() { return textOf(state().game().moves()); }
    std::vector<GameRecord> games() { return m_session->history().read().games; }
    QString file(const QString& name) const { return m_folder->filePath(name); }

    static void addStoreRows()
    {
        QTest::addColumn<QString>("name");
        QTest::newRow("settings") << "settings.json";
        QTest::newRow("game in progress") << "resume.json";
    }

private slots:
    void init()
    {
        m_session.reset();
        m_folder.emplace();
        m_errors.clear();
        restart();
        m_session->setSettings(quickSettings(human, human));
    }

    void aGameCountsOnceHoweverOftenItIsResumedOrRedone()
    {
        play(xWins);
        restart();
        restart();
        QCOMPARE(m_session->score(), (Score{{1, 0}, 0}));
        m_session->game().undo();
        QCOMPARE(m_session->score(), Score());
        restart();
        m_session->game().redo();
        QCOMPARE(m_session->score(), (Score{{1, 0}, 0}));
        QCOMPARE(games().size(), 1U);
        QVERIFY(games()[0].assistance.undo && games()[0].finishedAt.isValid());
    }

    void abandonedAndAlreadyFinishedGamesDoNotCount()
    {
        play("a1 b2");
        m_session->newGame();
        m_session->open({gameOf(xWins), state().lineup()});
        m_session->game().undo();
        m_session->game().redo();
        QVERIFY(games().empty());
    }

    void aClearedHistoryStaysClear()
    {
        play(xWins);
        m_session->clearHistory();
        restart();
        QVERIFY(state().isOver() && games().empty());
    }

    void helpIsMarked()
    {
        play("a1");
        m_session->setPlayer(Mark::O, {.name = "Only renamed"});
        QCOMPARE(state().record.assistance, Assistance());
        m_session->setPlayer(Mark::X, computer);
        m_session->game().noteHint();
        QCOMPARE(state().record.assistance, (Assistance{.hints = true, .playersChanged = true}));
        m_session->newGame();
        QCOMPARE(state().record.assistance, Assistance());
    }

    void aFinishedGameKeepsItsPlayers()
    {
        play(xWins);
        m_session->setPlayer(Mark::O, computer);
        restart();
        QCOMPARE(state().lineup()[Mark::O], computer);
        QCOMPARE(state().asPlayed().lineup[Mark::O], human);
        QCOMPARE(state().asPlayed().assistance, Assistance());
    }

    static void replayingMovesUnderOtherPlayersIsMarked_data()
    {
        QTest::addColumn<int>("undone");
        QTest::newRow("changed after the end") << 0;
        QTest::newRow("changed on the empty board") << 5;
    }
    void replayingMovesUnderOtherPlayersIsMarked()
    {
        QFETCH(int, undone);
        play(xWins);
        for (int move = 0; move < undone; ++move)
            m_session->game().undo();
        m_session->setPlayer(Mark::O, computer);
        m_session->game().undo();
        for (int turn = 0; turn < 3; ++turn)
            m_session->game().redo();
        QCOMPARE(games().size(), 1U);
        QVERIFY(games()[0].assistance.playersChanged);
    }

    void anOpenedGameOnlyLendsItsPlayers()
    {
        const Lineup own = state().lineup();
        const GameRecord theirs{gameOf("a1 b2"), {{{.name = "Ann"}, computer}}};
        m_session->open(theirs);
        restart();
        QCOMPARE(state().lineup(), theirs.lineup);
        m_session->newGame();
        QCOMPARE(state().lineup(), own);

        m_session->open(theirs);
        m_session->setPlayer(Mark::O, human);
        m_session->newGame();
        QCOMPARE(state().lineup()[Mark::X].name, "Ann");
    }

    void theComputerMovesOnResuming()
    {
        m_session->setSettings(quickSettings());
        play("b2");
        restart();
        QCOMPARE(moves(), "b2");
        QTRY_COMPARE(moves(), "b2 a1");
    }

    static void aCrashBetweenTheTwoWritesIsMended_data()
    {
        QTest::addColumn<bool>("historyWritten");
        QTest::newRow("before the history") << false;
        QTest::newRow("after the history") << true;
    }
    void aCrashBetweenTheTwoWritesIsMended()
    {
        QFETCH(bool, historyWritten);
        QByteArray intent;
        connect(&*m_session, &Session::historyChanged, this,
                [&] { intent = contentOf(file("resume.json")); });
        play(xWins);
        putFile(file("resume.json"), intent);
        if (!historyWritten)
            QVERIFY(QFile::remove(file("history.jsonl")));
        restart();
        QCOMPARE(games().size(), 1U);

        const QByteArray withTheGame = contentOf(file("history.jsonl"));
        connect(&*m_session, &Session::historyChanged, this,
                [&] { intent = contentOf(file("resume.json")); });
        m_session->game().undo();
        putFile(file("resume.json"), intent);
        if (!historyWritten)
            putFile(file("history.jsonl"), withTheGame);
        restart();
        QCOMPARE(games().size(), 0U);
    }

    void aSecondWindowHasItsOwnGame()
    {
        play("a1");
        Session second({m_folder->path(), m_folder->path()}, 2);
        second.start();
        second.game().play(cellOf("c3"));
        restart();
        QCOMPARE(moves(), "a1");
    }

    void version1DataKeepsOpening()
    {
        for (const QFileInfo& stored : QDir(fixture("v1/home")).entryInfoList(QDir::Files))
            putFile(file(stored.fileName()), contentOf(stored.filePath()));
        restart();
        using namespace std::chrono_literals;
        const Lineup lineup{{{.name = "Zoë"}, {PlayerKind::Computer, Level::Easy}}};
        QCOMPARE(m_session->settings(), (Settings{{},
                                                  lineup,
                                                  true,
                                                  {700ms, 2500ms},
                                                  ThemeChoice::HighContrast,
                                                  Language::Chinese,
                                                  false,
                                                  true}));
        QCOMPARE(moves(), "b2 a1");
        QCOMPARE(textOf(state().undoneMoves), "c3 a3");
        QCOMPARE(m_session->score(), (Score{{1, 0}, 0}));
        QCOMPARE(games().size(), 2U);
        const Trainer trainer(m_session->openStore("practice"), {}, 1);
        QCOMPARE(trainer.progress().nextTopic(), Topic::Block);
        QCOMPARE(trainer.progress().solvedMistakes.size(), 1U);
        QVERIFY(m_errors.empty());
    }

    static void aDamagedStoreIsSetAside_data() { addStoreRows(); }
    void aDamagedStoreIsSetAside()
    {
        QFETCH(QString, name);
        play(xWins);
        const QByteArray damaged = contentOf(file(name)).chopped(30);
        putFile(file(name), damaged);
        restart();
        QCOMPARE(m_session->score().wins.x, 1);
        QCOMPARE(m_errors.size(), 1U);
        QCOMPARE(contentOf(m_errors[0].detail), damaged);
    }

    static void aNewerStoreIsLeftUntouched_data() { addStoreRows(); }
    void aNewerStoreIsLeftUntouched()
    {
        QFETCH(QString, name);
        const QByteArray newer = contentOf(file(name)).replace("\"version\": 1", "\"version\": 3");
        putFile(file(name), newer);
        restart();
        m_session->setSettings(quickSettings(human, {.name = "Ann"}));
        play(xWins);
        QCOMPARE(contentOf(file(name)), newer);
        QCOMPARE(m_errors.size(), 1U);
        QCOMPARE(m_errors[0].kind, StorageError::Kind::NewerVersion);
    }

    void oneBadSettingSparesTheOthers()
    {
        putFile(
            file("settings.json"),
            R"({"format": "tictactoe-settings", "version": 1, "theme": "dark", "pause_ms": -5})");
        restart();
        restart();
        QCOMPARE(m_session->settings().theme, ThemeChoice::Dark);
        QCOMPARE(m_session->settings().timeControl, TimeControl());
        QCOMPARE(m_errors.size(), 1U);
    }

#ifdef Q_OS_UNIX
    static void playGoesOnWhenNothingCanBeWritten_data()
    {
        QTest::addColumn<bool>("full");
        QTest::newRow("full disk") << true;
        QTest::newRow("read-only disk") << false;
    }
    void playGoesOnWhenNothingCanBeWritten()
    {
        QFETCH(bool, full);
        play(xWins);
        m_session->newGame();
        play("a1");
        const auto stored = [this] {
            return contentOf(file("settings.json")) + contentOf(file("resume.json")) +
                   contentOf(file("history.jsonl"));
        };
        const QByteArray before = stored();
        m_session.reset();
        {
            std::optional<FullDisk> fullDisk;
            std::optional<ReadOnlyFolder> readOnly;
            if (full)
                fullDisk.emplace(10);
            else
                readOnly.emplace(m_folder->path());
            restart();
            play("a2 b1 b2 c3 c2");
            Settings settings = m_session->settings();
            settings.animation = false;
            m_session->setSettings(settings);
        }
        QCOMPARE(m_session->score(), (Score{{1, 1}, 0}));
        QCOMPARE(m_errors.size(), 1U);
        QCOMPARE(m_errors[0].kind, StorageError::Kind::CannotWrite);
        QCOMPARE(stored(), before);

        m_session->newGame(); // there is room again
        restart();
        QCOMPARE(m_session->score(), (Score{{1, 1}, 0}));
        QVERIFY(!m_session->settings().animation);
    }
#endif
};

TTT_SUITE("session", TestSession)
#include "test_session.moc"
