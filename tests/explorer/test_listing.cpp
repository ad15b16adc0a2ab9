// Copies the code out of the window, and has Python run it in every position.

#include "tests/checker/learners.h"
#include "tests/explorer/open_explorer.h"
#include "tests/support/minimax.h"
#include "tests/support/suite.h"
#include "ui/classroom/explorer/panels/lessons.h"

#include <QPlainTextEdit>
#include <QProcess>
#include <QTemporaryFile>

using namespace ttt;
using namespace ttt::testing;

class TestListing : public QObject {
    Q_OBJECT

    /// What Python prints for `statement`, with the course's functions and `changed` defined.
    static QString printedBy(const QString& statement, const textbook::Code& changed = {})
    {
        QStringList source{R"(
from run_listing import score as score_of_text
score = lambda board: score_of_text(''.join(cell or '.' for cell in board).lower())
is_over = lambda board: score(board) or all(board)
free_cells = lambda board: [i for i in range(9) if not board[i]]
other = lambda player: 'XO'[player == 'X']
of = lambda text: [c.upper().strip('.') or None for c in text.replace('/', '')])"};
        for (const textbook::Code& code :
             {textbook::minimaxListing(), textbook::bestMoveListing()}) {
            for (const textbook::CodeLine& line : code)
                source << line.text;
        }
        for (const textbook::CodeLine& line : changed)
            source << line.text.mid(3); // after its number
        QProcess python;
        python.setWorkingDirectory(TTT_SOURCE_DIR "/tests/explorer");
        python.setProcessChannelMode(QProcess::MergedChannels);
        python.start(check::findPython(), {"-B", "-c", source.join('\n') + '\n' + statement});
        python.waitForFinished(300'000);
        return QString::fromUtf8(python.readAll()).trimmed();
    }

private slots:
    static void init() { TTT_NEED_PYTHON(); }

    static void theCoursesFunctionsPlayPerfectly()
    {
        QCOMPARE(
            printedBy("print([minimax(of('x' + '.' * 8), 'O'), get_ai_move(of('x' + '.' * 8))])"),
            "[0, 4]");
    }

    static void eachSlipDoesWhatItsQuestionSays_data()
    {
        QTest::addColumn<int>("exercise");
        QTest::addColumn<QString>("statement");
        QTest::addColumn<QString>("right");
        QTest::addColumn<QString>("wrong");
        QTest::newRow("a draw is worth +1") << 0 << "print(minimax(board, 'X'))" << "0" << "1";
        QTest::newRow("marks are left")
            << 1 << "minimax(board, 'X'); print(board.count(None))" << "3" << "0";
        QTest::newRow("b3 for c3") << 2 << "print(get_ai_move(board))" << "8" << "7";
    }
    static void eachSlipDoesWhatItsQuestionSays()
    {
        QFETCH(int, exercise);
        QFETCH(QString, statement);
        const auto lessons = explorer::Course::lessons();
        const auto slip = std::ranges::find(lessons, "minimax/slips", &explorer::Lesson::key)
                              ->exercises.at(exercise);
        statement.prepend(QString("board = of('%1'); ").arg(slip.problem.root));
        QTEST(printedBy(statement), "right");
        QTEST(printedBy(statement, slip.codeWithSlip()), "wrong");
    }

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
        const OpenExplorer window(positionOf("xo./xo./ox."));
        window.choose("algorithm", QTest::currentDataTag());
        QTemporaryFile listing;
        QVERIFY(listing.open());
        listing.write(window.part<QPlainTextEdit>("listing")->toPlainText().toUtf8());
        listing.close();

        const std::vector<Position> positions = allPositions();
        QProcess run;
        run.start(check::findPython(),
                  {TTT_SOURCE_DIR "/tests/explorer/run_listing.py", listing.fileName()});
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
