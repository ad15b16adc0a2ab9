// The real game, started more than once. Only on Linux can it be given a home of its own.

#include "tests/cli/program.h"
#include "tests/support/files.h"
#include "tests/support/suite.h"

using namespace ttt::testing;

class TestOneCopy : public QObject {
    Q_OBJECT

    std::optional<QTemporaryDir> m_home;

    void start(QProcess& game, const QString& moves, const QString& runtime = {}) const
    {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
            environment.insert(variable, m_home->path());
        if (!runtime.isEmpty())
            environment.insert("XDG_RUNTIME_DIR", runtime);
        // Each start has a folder of its own, so a name must be handed over as a whole path.
        const QString folder = m_home->filePath("start " + moves);
        putFile(folder + "/José.txt", moves.toUtf8());
        game.setProcessEnvironment(environment);
        game.setWorkingDirectory(folder);
        game.start(pathOf("tictactoe"), moves.isEmpty() ? QStringList() : QStringList("José.txt"));
    }

    QString movesOnTheBoard() const
    {
        QFile resume(m_home->filePath("tictactoe/resume.json"));
        return resume.open(QIODevice::ReadOnly)
                   ? QJsonDocument::fromJson(resume.readAll())["moves"].toString()
                   : QString();
    }

    static void quit(QProcess& game)
    {
        game.terminate();
        QVERIFY(game.waitForFinished(60'000));
    }

private slots:
    void init()
    {
#ifndef Q_OS_LINUX
        QSKIP("It would use the user's own data.");
#endif
        m_home.emplace();
    }

    static void aSecondStartHandsOverItsFile_data()
    {
        QTest::addColumn<bool>("followsAKill");
        QTest::newRow("at first") << false;
        QTest::newRow("just after a kill") << true;
    }
    void aSecondStartHandsOverItsFile()
    {
        QFETCH(bool, followsAKill);
        if (followsAKill) {
            QProcess killed;
            start(killed, "a1 c3");
            QTRY_COMPARE_WITH_TIMEOUT(movesOnTheBoard(), "a1 c3", 60'000);
            killed.kill();
            killed.waitForFinished();
        }
        QProcess first;
        start(first, "b2 a1");
        QTRY_COMPARE_WITH_TIMEOUT(movesOnTheBoard(), "b2 a1", 60'000);
        for (const QString moves : {"", "c1 a3"}) {
            QProcess second;
            start(second, moves);
            QVERIFY(second.waitForFinished(60'000));
            QCOMPARE(second.exitCode(), 0);
        }
        QTRY_COMPARE_WITH_TIMEOUT(movesOnTheBoard(), "c1 a3", 60'000);
        QCOMPARE(first.state(), QProcess::Running);
        quit(first);
    }

    /// As on two computers, which share the home folder but not the runtime folder.
    void aCopyThatCannotBeReachedKeepsTheGames()
    {
        QProcess first;
        start(first, "b2 a1");
        QTRY_COMPARE_WITH_TIMEOUT(movesOnTheBoard(), "b2 a1", 60'000);
        const QTemporaryDir runtime;
        QProcess refused;
        start(refused, "c1 a3", runtime.path());
        QByteArray said;
        QTRY_VERIFY_WITH_TIMEOUT(
            said.append(refused.readAllStandardError()).contains("resume.lock"), 60'000);
        QCOMPARE(movesOnTheBoard(), "b2 a1");
        quit(refused);

        first.kill();
        first.waitForFinished();
        QProcess later;
        start(later, "c1 a3", runtime.path());
        QTRY_COMPARE_WITH_TIMEOUT(movesOnTheBoard(), "c1 a3", 60'000);
        quit(later);
    }

    void ofManyStartsAtOnceOneRuns()
    {
        std::array<QProcess, 4> games;
        for (QProcess& game : games)
            start(game, "");
        const auto running = [&] {
            return std::ranges::count(games, QProcess::Running, &QProcess::state);
        };
        QTRY_VERIFY_WITH_TIMEOUT(
            std::ranges::count(games, QProcess::NotRunning, &QProcess::state) == 3, 60'000);
        QCOMPARE(running(), 1);
        quit(*std::ranges::find(games, QProcess::Running, &QProcess::state));
    }

    void aStartWhileTheFirstClosesRunsAfterIt()
    {
        QProcess first;
        start(first, "b2 a1");
        QTRY_COMPARE_WITH_TIMEOUT(movesOnTheBoard(), "b2 a1", 60'000);
        first.terminate();
        QProcess second;
        start(second, "c1 a3");
        QTRY_COMPARE_WITH_TIMEOUT(movesOnTheBoard(), "c1 a3", 60'000);
        quit(second);
    }
};

TTT_SUITE("one_copy", TestOneCopy)
#include "test_one_copy.moc"
