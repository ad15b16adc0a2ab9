#include "storage/history.h"
#include "tests/support/files.h"
#include "tests/support/players.h"
#include "tests/support/suite.h"

#include <QTemporaryDir>

#ifdef Q_OS_LINUX
#include "tests/support/disk.h"
#endif

using namespace ttt;
using namespace ttt::testing;

class TestHistory : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_folder;
    std::vector<StorageError> m_errors;

    static void catchUp(History& history)
    {
        while (history.readSome()) {
        }
        history.save();
        while (history.readSome()) {
        }
    }
    History open()
    {
        History history(m_folder->path(), [this](const StorageError& e) { m_errors.push_back(e); });
        catchUp(history);
        return history;
    }
    QString log() const { return m_folder->filePath("history.jsonl"); }

    static HistoryEntry add(History& history, const GameRecord& record)
    {
        HistoryEntry entry{HistoryEntry::Kind::Game, QUuid::createUuid(), record};
        history.add(entry);
        catchUp(history);
        return entry;
    }
    static HistoryEntry add(History& history, const char* moves, const Lineup& lineup = {})
    {
        return add(history, {gameOf(moves), lineup});
    }
    static void withdraw(History& history, HistoryEntry game)
    {
        game.kind = HistoryEntry::Kind::Withdrawal;
        history.add(game);
        catchUp(history);
    }
    static void resetScore(History& history)
    {
        history.add({.kind = HistoryEntry::Kind::ScoreReset, .pairing = Pairing::of({}, {}).key});
        catchUp(history);
    }
    static Score scoreIn(const History& history, const Lineup& lineup = {})
    {
        return history.summary().score(Pairing::of({}, lineup));
    }
    static int gamesIn(History history)
    {
        return static_cast<int>(history.latest(0, 10'000).size());
    }
    /// Long enough to take several turns to read.
    void writeLongHistory(const Lineup& lineup = {})
    {
        History history = open();
        for (int game = 0; game < 2'500; ++game)
            history.add({HistoryEntry::Kind::Game, QUuid::createUuid(), {gameOf(xWins), lineup}});
        catchUp(history);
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
        QCOMPARE(history.summary().score(Pairing::of({4, 4, 4}, lineup)), Score());
    }

    void aWithdrawalCountsOnceAndNotAcrossAReset()
    {
        History history = open();
        const HistoryEntry beforeReset = add(history, xWins);
        resetScore(history);
        const HistoryEntry afterReset = add(history, xWins);
        add(history, xWins);
        withdraw(history, beforeReset);
        QCOMPARE(scoreIn(history).wins.x, 2);
        withdraw(history, afterReset);
        withdraw(history, afterReset);
        QCOMPARE(scoreIn(open()).wins.x, 1);
        QCOMPARE(gamesIn(open()), 1);
    }

    void aWithdrawnGameThatIsTornTakesNoOtherWithIt()
    {
        History history = open();
        add(history, xWins);
        add(history, xWins);
        const HistoryEntry third = add(history, xWins);
        withdraw(history, third);
        putFile(log(), contentOf(log()).replace(third.toLine(), third.toLine().left(40) + '\n'));
        QCOMPARE(scoreIn(open()).wins.x, 2);
        QCOMPARE(gamesIn(open()), 2);
    }

    static void joinedCopiesCountEachGameOnce_data()
    {
        QTest::addColumn<bool>("olderFirst");
        QTest::newRow("the older copy first") << true;
        QTest::newRow("the newer copy first") << false;
    }
    void joinedCopiesCountEachGameOnce()
    {
        QFETCH(bool, olderFirst);
        History history = open();
        add(history, oWins);
        resetScore(history);
        add(history, xWins);
        const HistoryEntry undone = add(history, xWins);
        const QByteArray older = contentOf(log());
        withdraw(history, undone);
        add(history, drawn);
        putFile(log(), olderFirst ? older + contentOf(log()) : contentOf(log()) + older);
        QCOMPARE(scoreIn(open()), (Score{{1, 0}, 1}));
        QCOMPARE(gamesIn(open()), 3);
        QVERIFY(m_errors.empty());
    }

    void aHistoryThatIsDeletedBeginsAgain()
    {
        History history = open();
        add(history, xWins);
        QVERIFY(QFile::remove(log()));
        add(history, drawn);
        QCOMPARE(scoreIn(open()), (Score{{0, 0}, 1}));
        QVERIFY(m_errors.empty());
    }

    void onlyWhatWasAddedIsRead()
    {
        writeLongHistory();
        History history = open();
        history.add({HistoryEntry::Kind::Game, QUuid::createUuid(), {gameOf(drawn)}});
        QVERIFY(history.save());
        QVERIFY(!history.readSome());
        QCOMPARE(scoreIn(history), (Score{{2'500, 0}, 1}));
        QCOMPARE(history.latest(2'500, 5).size(), 1U);
    }

    void clearingLeavesNoNameBehind()
    {
        writeLongHistory({{{.name = "Ann"}, computer}});
        putFile(m_folder->filePath("scores.cache"), "an earlier release's index of Ann");
        putFile(m_folder->filePath("history.jsonl.damaged"), "Ann");
        History history = open();
        history.clear();
        QVERIFY(history.save());
        for (const QFileInfo& file : QDir(m_folder->path()).entryInfoList(QDir::Files))
            QVERIFY2(!contentOf(file.filePath()).contains("Ann"), qPrintable(file.fileName()));
    }

    static void damageIsSetAside_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("replacement");
        QTest::addColumn<int>("kept");
        QTest::newRow("header") << QByteArray("tictactoe-history\"") << QByteArray("\0\0", 2) << 3;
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

    static void anEditorsHabitsAreNoDamage_data()
    {
        QTest::addColumn<QByteArray>("before");
        QTest::addColumn<QByteArray>("lineEnd");
        QTest::addColumn<QByteArray>("after");
        QTest::newRow("Windows") << QByteArray("\xEF\xBB\xBF") << QByteArray("\r\n")
                                 << QByteArray("\r\n\r\n");
        QTest::newRow("no last line end") << QByteArray() << QByteArray("\n") << QByteArray();
    }
    void anEditorsHabitsAreNoDamage()
    {
        QFETCH(QByteArray, before);
        QFETCH(QByteArray, lineEnd);
        QFETCH(QByteArray, after);
        History first = open();
        add(first, xWins);
        putFile(log(), before + contentOf(log()).trimmed().replace("\n", lineEnd) + after);
        History history = open();
        QCOMPARE(scoreIn(history).wins.x, 1);
        add(history, xWins);
        QCOMPARE(scoreIn(history).wins.x, 2);
        QCOMPARE(scoreIn(open()).wins.x, 2);
        QVERIFY(m_errors.empty());
    }

    static void anUnknownEntryIsKeptAsItIs_data()
    {
        QTest::addColumn<QByteArray>("text");
        QTest::addColumn<QByteArray>("replacement");
        QTest::newRow("a kind of player") << QByteArray("computer") << QByteArray("oracle");
        QTest::newRow("a rule") << QByteArray("\"misere\"") << QByteArray("\"gravity\"");
        QTest::newRow("a kind of entry") << QByteArray("\"id\"") << QByteArray("\"bookmark\"");
    }
    void anUnknownEntryIsKeptAsItIs()
    {
        QFETCH(QByteArray, text);
        QFETCH(QByteArray, replacement);
        History history = open();
        const QByteArray unknown = add(history, oWins).toLine().replace(text, replacement);
        putFile(log(), historyHeader() + unknown);
        QCOMPARE(gamesIn(open()), 0);
        QVERIFY(m_errors.empty());
        putFile(log(), contentOf(log()) + "torn"); // so that the file is rewritten
        open();
        QVERIFY(contentOf(log()).endsWith(unknown));
    }

    void anOlderHistoryGetsOurHeaderAndKeepsItsLines()
    {
        const QByteArray older = contentOf(fixture("v1/played/history.jsonl"));
        putFile(log(), older);
        History history = open();
        QCOMPARE(contentOf(log()), older);
        const HistoryEntry added = add(history, xWins);
        QVERIFY(contentOf(log()).endsWith("\"version\":4}" + older.mid(older.indexOf('\n')) +
                                          added.toLine()));
    }

    void aNewerHistoryIsLeftUntouched()
    {
        const QByteArray newer = "{\"format\":\"tictactoe-history\",\"version\":5}\nnew things\n";
        putFile(log(), newer);
        History history = open();
        add(history, xWins);
        QCOMPARE(scoreIn(history).wins.x, 1);
        history.clear();
        catchUp(history);
        QCOMPARE(contentOf(log()), newer);
        QCOMPARE(m_errors.at(0).kind, StorageError::Kind::NewerVersion);
    }

#ifdef Q_OS_LINUX
    void aHalfWrittenGameIsTakenBackAndTriedAgain()
    {
        History history = open();
        add(history, xWins);
        const QByteArray before = contentOf(log());
        {
            const FullDisk full(before.size() + 20);
            add(history, oWins);
            withdraw(history, add(history, drawn));
        }
        QCOMPARE(contentOf(log()), before);
        QCOMPARE(m_errors.at(0).kind, StorageError::Kind::CannotWrite);
        QCOMPARE(scoreIn(history), (Score{{1, 1}, 0}));
        QCOMPARE(gamesIn(history), 2);
        QVERIFY(history.save());
        QCOMPARE(scoreIn(open()), (Score{{1, 1}, 0}));
    }

    void aFailedSyncIsAFailedSave()
    {
        putFile(log(), "good");
        syncFails = true;
        const auto replaced = replaceFile(log(), "new");
        const auto appended = appendToFile(log(), "more");
        syncFails = false;
        QVERIFY(replaced && appended);
        QCOMPARE(replaced->reason, qt_error_string(EIO));
        QCOMPARE(contentOf(log()), "good");
    }
#endif

    void statisticsAreCountedForThePlayer()
    {
        History history = open();
        for (const char* moves : {xWins, xWins, drawn, xWins, oWins})
            add(history, moves);
        add(history, xWins, Lineup().withSidesSwapped()); // the computer's win
        add(history, drawn, {{human, human}});
        const auto pairings = history.summary().pairings;
        QCOMPARE(pairings.size(), 2U);
        const PairingStatistics& mine = pairings[1];
        QVERIFY(mine.lineup[mine.side].isHuman());
        QCOMPARE((QList{mine.wins, mine.draws, mine.losses}), (QList{3, 1, 2}));
    }

    void onlyUnaidedResultsEarnStars()
    {
        History history = open();
        const auto against = [](Level level) {
            return Lineup{{human, {PlayerKind::Computer, level}}};
        };
        add(history, drawn, against(Level::Hard));
        add(history, {gameOf(xWins), against(Level::Hard), {.hints = true}});
        add(history, {gameOf(xWins), against(Level::Perfect), {.givenStart = true}});
        const auto stars = [&](const Rules& rules) {
            return history.summary().standing(rules, {}).stars;
        };
        QVERIFY(stars({}).empty());
        add(history, xWins, against(Level::Medium));
        add(history, xWins, against(Level::Easy));
        QVERIFY((stars({}) == std::set{Level::Easy, Level::Medium}));
        add(history, drawn);
        QVERIFY(stars({}).contains(Level::Perfect));
        QVERIFY(stars({4, 4, 4}).empty());
    }
};

TTT_SUITE("history", TestHistory)
#include "test_history.moc"
