// Tiny rounds of the real trainer.

#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace ttt::testing;

class TestRounds : public QObject {
    Q_OBJECT

    static constexpr int patience = -1; // the suite has its own limit

    static QStringList recipe(const QString& game, const QString& rounds, const QString& seed,
                              const QTemporaryDir& folder)
    {
        return {game, rounds, seed, folder.path(), "16"};
    }

    /// The network whose path the trainer prints.
    static QByteArray train(const QStringList& arguments)
    {
        QProcess trainer;
        trainer.start(TTT_TUNE, arguments);
        trainer.waitForFinished(patience);
        return contentOf(QString::fromLocal8Bit(trainer.readAllStandardOutput()).trimmed());
    }

private slots:
    static void aSeedGivesOneNetworkEvenAfterAKill_data()
    {
        QTest::addColumn<QString>("game");
        QTest::newRow("five in a row") << "five";
        QTest::newRow("Ultimate") << "ultimate";
    }
    static void aSeedGivesOneNetworkEvenAfterAKill()
    {
        QFETCH(QString, game);
        const QTemporaryDir unbroken;
        const QByteArray network = train(recipe(game, "2", "1", unbroken));
        QCOMPARE(network.size(),
                 contentOf(TTT_SOURCE_DIR "/resources/networks/" + game + ".bin").size());
        QVERIFY(network != train(recipe(game, "1", "1", unbroken)));
        QVERIFY(network != train(recipe(game, "2", "2", unbroken)));

        const QTemporaryDir broken;
        QProcess trainer;
        trainer.setReadChannel(QProcess::StandardError);
        trainer.start(TTT_TUNE, recipe(game, "2", "1", broken));
        QVERIFY(trainer.waitForReadyRead(patience)); // its first progress
        trainer.kill();
        trainer.waitForFinished(patience);
        QVERIFY(network == train(recipe(game, "2", "1", broken)));
    }
};

TTT_SUITE("rounds", TestRounds)
#include "test_rounds.moc"
