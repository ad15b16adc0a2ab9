// Copies the code out of the window, and has Python run it in every position.

#include "tests/explorer/open_explorer.h"
#include "tests/support/minimax.h"
#include "tests/support/suite.h"

#include <QPlainTextEdit>
#include <QProcess>
#include <QStandardPaths>
#include <QTemporaryFile>

using namespace ttt;
using namespace ttt::testing;

class TestListing : public QObject {
    Q_OBJECT

private slots:
    static void givesTheRightValueAndCountEverywhere_data()
    {
        QTest::addColumn<textbook::Algorithm>("algorithm");
        QTest::newRow("Plain minimax") << textbook::Algorithm::Minimax;
        QTest::newRow("Alpha-beta") << textbook::Algorithm::AlphaBeta;
        QTest::newRow("With a table") << textbook::Algorithm::Table;
        QTest::newRow("With symmetry") << textbook::Algorithm::Symmetry;
    }
    static void givesTheRightValueAndCountEverywhere()
    {
        QFETCH(textbook::Algorithm, algorithm);
        const QString python = QStandardPaths::findExecutable("python3");
        if (python.isEmpty())
            QSKIP("needs python3");
        const OpenExplorer window(positionOf("xo./xo./ox."));
        window.choose("algorithm", QTest::currentDataTag());
        QTemporaryFile listing;
        QVERIFY(listing.open());
        listing.write(window.part<QPlainTextEdit>("listing")->toPlainText().toUtf8());
        listing.close();

        const std::vector<Position> positions = allPositions();
        QProcess run;
        run.start(python, {TTT_SOURCE_DIR "/tests/explorer/run_listing.py", listing.fileName()});
        for (const Position& position : positions)
            run.write(toText(position).toUtf8() + '\n');
        run.closeWriteChannel();
        QVERIFY(run.waitForFinished(300'000));
        QCOMPARE(run.readAllStandardError(), "");
        for (const Position& position : positions) {
            const int forMover = static_cast<int>(minimax(position).value) - 1;
            const QString expected =
                QString("%1 %2")
                    .arg(position.sideToMove() == Mark::X ? forMover : -forMover)
                    .arg(textbook::search({position, {algorithm}}).nodes);
            QVERIFY2(run.readLine().trimmed() == expected, qPrintable(toText(position)));
        }
    }
};

TTT_SUITE("listing", TestListing)
#include "test_listing.moc"
