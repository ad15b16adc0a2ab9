// Tiny rounds of the real trainer.

#include "tests/support/files.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>

using namespace ttt::testing;

class TestRounds : public QObject {
    Q_OBJECT

    static constexpr int patience = 600'000;

    static QStringList twoRounds(const QString& game, const QString& seed,
                                 const QTemporaryDir& folder)
    {
        return {game, "2", seed, folder.path(), "16"};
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
        const QByteArray network = train(twoRounds(game, "1", unbroken));
        QCOMPARE(network.size(),
                 contentOf(TTT_SOURCE_DIR "/resources/networks/" + game + ".bin").size());
        QVERIFY(network != contentOf(unbroken.filePath(game + "-1-16/round-1.bin")));
        QVERIFY(network != train(twoRounds(game, "2", unbroken)));

        const QTemporaryDir broken;
        QProcess trainer;
        trainer.setReadChannel(QProcess::StandardError);
        trainer.start(TTT_TUNE, twoRounds(game, "1", broken));
        QVERIFY(trainer.waitForReadyRead(patience)); // its first progress
        trainer.kill();
        trainer.waitForFinished(patience);
        QVERIFY(network == train(twoRounds(game, "1", broken)));
    }
};

TTT_SUITE("rounds", TestRounds)
#include "test_rounds.moc"
