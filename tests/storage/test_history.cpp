#include "storage/history.h"
#include "storage/statistics.h"
#include "tests/support/files.h"
#include "tests/support/players.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

using namespace ttt;
using namespace ttt::testing;

class TestHistory : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::vector<StorageError> m_errors;

    History open()
    {
        History history(m_folder->path(), [this](const StorageError& t) { m_errors.push_back(t); });
        history.synchronise();
        return history;
    }
    QString log() const { return m_folder->filePath("history.jsonl"); }

    static QUuid add(History& history, const char* moves, const Lineup& lineup = {})
    {
        const QUuid id = QUuid::createUuid();
        history.record(id, {gameOf(moves), lineup});
        return id;
    }
    static Score scoreIn(const History& history, const Lineup& lineup = {})
    {
        return history.score(Pairing::of({}, lineup));
    }
    static int gamesIn(const History& history)
    {
        return static_cast<int>(history.snapshot().read().games.size());
    }

private slots:
    void init()
    {
        m_folder.emplace();
        m_errors.clear();
    }

    static void scoreFollowsThePlayer_data()
    {
        QTest::addColumn<Lineup>("lineup");
        QTest::newRow("human and computer") << Lineup();
        QTest::newRow("two unnamed humans") << Lineup{{human, human}};
        QTest::newRow("two equal computers") << Lineup{{computer, computer}};
        QTest::newRow("named humans") << Lineup{{{.name = "Zoë b"}, {.name = "Al"}}};
    }
    void scoreFollowsThePlayer()
    {
        QFETCH(Lineup, lineup);
        History history = open();
        add(history, xWins, lineup);
        add(history, oWins, lineup.withSidesSwapped());
        add(history, drawn, lineup);
        QCOMPARE(scoreIn(open(), lineup), (Score{{2, 0}, 1}));
        QCOMPARE(scoreIn(open(), lineup.withSidesSwapped()), (Score{{0, 2}, 1}));
        QCOMPARE(scoreIn(open(), {{human, {PlayerKind::Computer, Level::Easy}}}), Score());
        QCOMPARE(history.score(Pairing::of({4, 4, 4}, lineup)), Score());
    }

    void aWithdrawalCountsOnceAndNotAcrossAReset()
    {
        History history = open();
        const QUuid beforeReset = add(history, xWins);
        history.resetScore(Pairing::of({}, {}));
        const QUuid afterReset = add(history, xWins);
        for (int i = 0; i < 200; ++i) // far from the end of the file
            add(history, xWins);
        history.withdraw(beforeReset);
        QCOMPARE(scoreIn(history).wins.x, 201);
        history.withdraw(afterReset);
        history.withdraw(afterReset);
        QCOMPARE(scoreIn(open()).wins.x, 200);
        QCOMPARE(gamesIn(open()), 200);
    }

    void twoWindowsSeeEachOther()
    {
        History first = open();
        History second = open();
        add(first, xWins);
        add(second, oWins);
        add(first, drawn);
        QCOMPARE(scoreIn(first), (Score{{1, 1}, 1}));
        second.clear();
        add(first, drawn);
        QCOMPARE(scoreIn(first), (Score{{0, 0}, 1}));
        QCOMPARE(gamesIn(open()), 1);
        QVERIFY(m_errors.empty());
    }

    static void theCacheIsDispensable_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("replacement");
        QTest::newRow("intact") << QByteArray("{") << QByteArray("{");
        QTest::newRow("not JSON") << QByteArray("{") << QByteArray("?");
        QTest::newRow("beyond the log") << QByteArray("\"size\": ") << QByteArray("\"size\": 9");
    }
    void theCacheIsDispensable()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, replacement);
        History history = open();
        for (int i = 0; i < 60; ++i)
            add(history, xWins);
        const QString cache = m_folder->filePath("scores.cache");
        putFile(cache, contentOf(cache).replace(text, replacement));
        QCOMPARE(scoreIn(open()).wins.x, 60);
    }

    static void damageIsSetAside_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("replacement");
        QTest::addColumn<int>("kept");
        QTest::newRow("header") << QByteArray("tictactoe-history") << QByteArray("\0\0", 2) << 3;
        QTest::newRow("an illegal move") << QByteArray("c3 c2") << QByteArray("c3 c3") << 2;
        QTest::newRow("torn last line") << QByteArray(drawn) << QByteArray("\n") << 2;
    }
    void damageIsSetAside()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, replacement);
        QFETCH(int, kept);
        History before = open();
        for (const char* moves : {xWins, oWins, drawn})
            add(before, moves);
        const QByteArray damaged = contentOf(log()).replace(text, replacement);
        putFile(log(), damaged);
        putFile(log() + ".damaged", "an earlier copy");

        History history = open();
        add(history, xWins);
        QCOMPARE(gamesIn(open()), kept + 1);
        QCOMPARE(m_errors.size(), 1U);
        QCOMPARE(m_errors[0].kind, StorageError::Kind::Damaged);
        QCOMPARE(contentOf(m_errors[0].detail), damaged);
        QCOMPARE(contentOf(log() + ".damaged"), "an earlier copy");
    }

    void damageBehindTheCacheIsRepairedWhenSeen()
    {
        History before = open();
        add(before, oWins);
        for (int i = 0; i < 60; ++i)
            add(before, xWins);
        putFile(log(), contentOf(log()).replace("c3 c2", "?? ??"));
        History history = open();
        QVERIFY(history.snapshot().read().sawDamage);
        history.repair();
        QVERIFY(!history.snapshot().read().sawDamage);
        QCOMPARE(scoreIn(open()), (Score{{60, 0}, 0}));
    }

    void aByteOrderMarkAndCrlfAreNoDamage()
    {
        History before = open();
        add(before, xWins);
        putFile(log(), "\xEF\xBB\xBF" + contentOf(log()).replace("\n", "\r\n") + "\r\n");
        QCOMPARE(scoreIn(open()).wins.x, 1);
        QVERIFY(m_errors.empty());
    }

    void aNewerHistoryIsLeftUntouched()
    {
        const QByteArray newer = "{\"format\":\"tictactoe-history\",\"version\":3}\nnew things\n";
        putFile(log(), newer);
        History history = open();
        add(history, xWins);
        QCOMPARE(scoreIn(history).wins.x, 1);
        history.clear();
        QCOMPARE(contentOf(log()), newer);
        QCOMPARE(m_errors.at(0).kind, StorageError::Kind::NewerVersion);
    }

#ifdef Q_OS_UNIX
    void aHalfWrittenGameIsTakenBackAndTriedAgain()
    {
        History history = open();
        add(history, xWins);
        const QByteArray before = contentOf(log());
        {
            const FullDisk full(before.size() + 20);
            add(history, oWins);
            history.withdraw(add(history, drawn));
        }
        QCOMPARE(contentOf(log()), before);
        QCOMPARE(m_errors.at(0).kind, StorageError::Kind::CannotWrite);
        QCOMPARE(scoreIn(history), (Score{{1, 1}, 0}));
        QCOMPARE(gamesIn(history), 2);
        history.synchronise();
        QCOMPARE(scoreIn(open()), (Score{{1, 1}, 0}));
    }
#endif

    void statisticsCountStreaksForThePlayer()
    {
        History history = open();
        for (const char* moves : {xWins, xWins, drawn, xWins, oWins})
            add(history, moves);
        add(history, xWins, Lineup().withSidesSwapped()); // the computer's win
        add(history, drawn, {{human, human}});
        const auto pairings = summarise(history.snapshot().read().games);
        QCOMPARE(pairings.size(), 2U);
        const PairingStatistics& mine = pairings[1];
        QVERIFY(mine.lineup[mine.side].isHuman());
        QCOMPARE((QList{mine.wins, mine.draws, mine.losses}), (QList{3, 1, 2}));
        QCOMPARE((QList{mine.currentStreak, mine.longestWinStreak, mine.longestUnbeatenStreak}),
                 (QList{2, 2, 4}));
    }
};

TTT_SUITE("history", TestHistory)
#include "test_history.moc"
