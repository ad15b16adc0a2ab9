#include "model/session.h"
#include "tests/support/players.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QSignalSpy>
#include <QTemporaryDir>

using namespace ttt;
using namespace ttt::testing;

class TestCrashes : public QObject {
    Q_OBJECT

    static QString player() { return QCoreApplication::applicationDirPath() + "/endless_player"; }

    static QStringList gamesPrintedBy(QProcess& process)
    {
        QStringList lines = QString::fromUtf8(process.readAll()).remove('\r').split('\n');
        lines.removeLast(); // empty, or cut short
        lines.removeAll("ready");
        return lines;
    }

    /// The recorded games, having checked that the files are whole and the score matches them.
    static void readBack(const QString& folder, QStringList& games)
    {
        Session session({folder, folder}, 1);
        const QSignalSpy errors(&session.storage(), &Storage::failed);
        session.start();
        session.game().setOnHold(true);
        const std::vector<GameRecord> records = gamesOf(session);
        for (const GameRecord& record : records)
            games << toText(record.game.moves());
        const Score score = *session.score();
        QVERIFY(errors.isEmpty());
        QCOMPARE(score.wins.x + score.wins.o + score.draws, games.size());

        // A game counted twice would follow itself. The next game may have the same moves by
        // chance, but its players have swapped sides.
        const auto areSame = [](const GameRecord& one, const GameRecord& next) {
            return one.game == next.game && one.lineup == next.lineup;
        };
        QVERIFY(std::ranges::adjacent_find(records, areSame) == records.end());
    }

private slots:
    static void killsLoseNothing()
    {
        const QTemporaryDir folder;
        Random random(2026);
        QStringList promised;
        constexpr int kills = 200;
        for (int kill = 0; kill < kills; ++kill) {
            QProcess process;
            process.start(player(), {folder.path()});
            QVERIFY(process.waitForReadyRead(60'000));
            // Every tenth run saves a game first, so that a slow machine has games to check too.
            while (kill % 10 == 0 && process.peek(process.bytesAvailable()).count('\n') < 2)
                QVERIFY(process.waitForReadyRead(60'000));
            QThread::usleep(random.below(60'000)); // only varies the moment of the kill
            process.kill();
            QVERIFY(process.waitForFinished(60'000));
            promised << gamesPrintedBy(process);
        }
        QVERIFY(!promised.isEmpty());
        QCOMPARE(promised.filter("trouble"), QStringList());

        QStringList recorded;
        readBack(folder.path(), recorded);
        qsizetype next = 0;
        for (const QString& game : std::as_const(promised)) {
            next = recorded.indexOf(game, next) + 1;
            QVERIFY2(next > 0, qPrintable("lost: " + game));
        }
        qInfo() << recorded.size() << "games recorded across" << kills << "kills";
    }
};

TTT_SUITE("crashes", TestCrashes)
#include "test_crashes.moc"
