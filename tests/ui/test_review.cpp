// The review's story and its analysis board, through the real window.

#include "storage/game_file.h"
#include "tests/support/files.h"
#include "tests/support/kinds.h"
#include "tests/ui/app.h"
#include "ui/board/board_widget.h"
#include "ui/coach/review_panel.h"

#include <QApplication>
#include <QClipboard>
#include <QEnterEvent>
#include <QFileDialog>
#include <QLineEdit>
#include <QTreeWidget>

using namespace ttt;
using namespace ttt::testing;

class TestReviewPanel : public QObject {
    Q_OBJECT

    static const Annotations& drawnOn(App& app)
    {
        return find<BoardWidget>(app.window())->picture().annotations;
    }

    /// O's edge reply loses, and the review opens on it.
    static void reviewALostGame(App& app)
    {
        app.click("b2 b1 a1 c3 a3 a2 c1 reviewGame");
        QTRY_COMPARE(app.label("caption"), "Move 2: O b1");
    }

    /// The cells of a line, from its accessible name: "b2, Draw: X b2 → O a1".
    static QStringList cellsOf(App& app, const QString& line)
    {
        const QString moves =
            app.window()->findChild<QWidget*>(line)->accessibleName().section(": ", 1);
        QStringList cells;
        for (const QString& move : moves.split(" → ", Qt::SkipEmptyParts))
            cells << move.section(QChar::Nbsp, 1);
        return cells;
    }

private slots:
    static void initTestCase() { QApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    static void aMistakeIsToldInThreeSteps()
    {
        App app(quickSettings(human, human));
        reviewALostGame(app);
        const Annotations& notes = drawnOn(app);
        QCOMPARE(app.board(), ".o./.x./...");
        QCOMPARE(find(app.window(), "b1")->accessibleName(), "b1, O, mistake");
        QVERIFY(notes.continuation.empty() && notes.suggested.empty());
        QVERIFY(app.label("explanation").startsWith("b1 "));

        app.click("whatFollows");
        QCOMPARE(app.board(), ".o./.x./...");
        QCOMPARE(notes.continuation.size(), 5U);
        QVERIFY(!notes.blamed && notes.suggested.empty());

        app.click("betterMove");
        QCOMPARE(app.board(), ".../.x./...");
        QCOMPARE(toText(notes.suggested), "a1");
        QVERIFY(!notes.blamed && notes.continuation.size() == 1);
        app.click("a1");
        QCOMPARE(app.board(), "o../.x./...");
        QCOMPARE(app.label("caption"), "What if O plays a1?");

        app.click("mainLine next");
        QVERIFY(!isShown(app.window(), "betterMove")); // X's reply was best
    }

    static void oneKeyGoesRoundTheMistakes()
    {
        App app(quickSettings(human, human));
        app.click("b2 b1 b3 a2 c1 a1 a3 reviewGame"); // moves 2 to 6 are mistakes
        QTRY_COMPARE(app.label("caption"), "Move 6: O a1");
        for (const char* next : {"Move 2: O b1", "Move 3: X b3", "Move 4: O a2"}) {
            press(Qt::Key_M);
            QTRY_COMPARE(app.label("caption"), next);
        }
    }

    static void whatTheAnalysisProvesCorrectsTheReview()
    {
        const Game game = gameOf("h8 h9", fiveInARowRules);
        const auto knowledge = std::make_shared<Knowledge>();
        ReviewPanel panel({game, {{human, human}}}, GameTree(game.start(), game.moves()),
                          knowledge);
        panel.show();
        panel.setOnStage(true);
        QTRY_VERIFY(!isShown(&panel, "cancelReview"));
        QVERIFY(!find(&panel, "nextMistake")->isEnabled());

        // No search could prove this so early, so the test supplies the proof.
        const Position before = game.firstMoves(1).position();
        Analysis proof = knowledge->recall(before).value();
        for (MoveAnalysis& move : proof.moves)
            move = {move.cell, move.cell == cellOf("i9") ? Value::Draw : Value::Loss};
        knowledge->learn(before, proof);
        click(&panel, "analyse");
        QTRY_VERIFY(find(&panel, "nextMistake")->isEnabled());
    }

    static void variationsStayAsBranches()
    {
        App app(quickSettings(human, human));
        reviewALostGame(app);
        app.click("betterMove a1");
        QTRY_COMPARE(app.label("outlook"), "X is to move. With best play it’s a draw.");
        app.click("c3 b1"); // and on, for either side
        QTRY_COMPARE(app.label("outlook"), "X is to move. With best play X wins.");
        app.choose("copyMoves");
        QCOMPARE(QApplication::clipboard()->text(), "b2 a1 c3 b1");
        app.choose("undo");
        app.click("c1 mainLine");
        QCOMPARE(app.board(), ".o./.x./...");

        app.click("backToGame reviewGame");
        const QTreeWidgetItem* branch = find<QTreeWidget>(app.window())->topLevelItem(2)->child(0);
        QCOMPARE(branch->text(0), "2.  O  a1");
        QCOMPARE(branch->child(1)->text(0), "4.  O  b1");
        QCOMPARE(branch->child(1)->child(0)->text(0), "4.  O  c1");
    }

    static void theWholeGameIsSavedAndThePositionOnShowCopied()
    {
        App app(quickSettings(human, human));
        reviewALostGame(app);
        app.choose("copyPosition");
        QCOMPARE(QApplication::clipboard()->text(), ".o./.x./...");
        auto* name = find<QLineEdit>(app.open<QFileDialog>("save"), "fileNameEdit");
        name->setText(app.path("whole.tictactoe"));
        QTest::keyClick(name, Qt::Key_Return);
        QTRY_VERIFY(QFile::exists(app.path("whole.tictactoe")));
        QCOMPARE(readGameFile(app.path("whole.tictactoe"))->game, gameOf("b2 b1 a1 c3 a3 a2 c1"));
    }

    static void aLineIsShownAndPlayed_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::addColumn<QString>("moves");
        QTest::newRow("classic") << Rules() << "b2";
        QTest::newRow("Ultimate") << ultimateRules << "e5";
        QTest::newRow("Vanishing") << vanishingRules << "b1";
        QTest::newRow("five in a row") << fiveInARowRules << "h8";
        QTest::newRow("renju") << renjuRules << "h8";
    }
    static void aLineIsShownAndPlayed()
    {
        QFETCH(Rules, rules);
        QFETCH(QString, moves);
        App app;
        app.session().open({gameOf(moves, rules), {{human, human}}});
        app.choose("review");
        app.click("next analyse");
        QTRY_VERIFY(cellsOf(app, "line2").size() > 1);
        const QStringList line = cellsOf(app, "line2");
        QVERIFY(drawnOn(app).labels.contains(cellOf(line.front())));

        QEnterEvent pointing({}, {}, {});
        QApplication::sendEvent(find(app.window(), "line2"), &pointing);
        QVERIFY(drawnOn(app).labels.empty());
        QCOMPARE(std::ssize(drawnOn(app).continuation), line.size());
        QCOMPARE(drawnOn(app).continuation.at(1).cell, cellOf(line[1]));
        QCOMPARE(drawnOn(app).continuation.at(1).mark, Mark::X);

        app.click("line2");
        QCOMPARE(app.label("caption"), "What if O plays " + line.front() + '?');
        app.click("next");
        app.choose("copyMoves");
        QVERIFY(QApplication::clipboard()->text().contains(line[0] + ' ' + line[1]));
        QCOMPARE(app.session().state().game().moveCount(), 1);
    }

    static void theKeyboardReachesTheLinesAndTheAnalysisStops()
    {
        App app;
        app.session().open({gameOf("h8 h9", fiveInARowRules), {{human, human}}});
        app.choose("setUp");
        app.click("analyse");
        QTRY_VERIFY(app.label("outlook").startsWith("X’s chances"));
        // On a slow machine the first round may end before any move has a score.
        QTRY_VERIFY(find(app.window(), "line1")->accessibleName().contains('%'));
        app.click("stopAnalysis");
        QCOMPARE(find<QAbstractButton>(app.window(), "stopAnalysis")->text(), "Go on");
        QVERIFY(app.session().state().record.assistance.hints);

        const QString best = cellsOf(app, "line1").front();
        tabTo("line1");
        QCOMPARE(drawnOn(app).continuation.at(0).cell, cellOf(best));
        press(Qt::Key_Return);
        QCOMPARE(app.label("panelTitle"), "Review");
        QCOMPARE(find(app.window(), best)->accessibleName(), best + ", X");
    }
};

TTT_SUITE("review", TestReviewPanel)
#include "test_review.moc"
