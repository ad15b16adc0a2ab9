#include "tests/ui/app.h"
#include "ui/board/board_widget.h"

#include <QApplication>
#include <QClipboard>
#include <QProgressBar>

using namespace ttt;
using namespace ttt::testing;

class TestCoaching : public QObject {
    Q_OBJECT

    static const Annotations& drawnOn(const QWidget* window)
    {
        return find<BoardWidget>(window)->picture().annotations;
    }

private slots:
    static void aHintGivesTheIdeaAndThenTheCell()
    {
        App app(quickSettings(human, human));
        app.click("a1 b2 c3 b1");
        clickButton(app.window(), "Hint");
        QTRY_COMPARE(labelText(app.window(), "note"), "Block O’s line.");
        QVERIFY(drawnOn(app.window()).suggested.empty());
        app.click("showCell");
        QCOMPARE(find(app.window(), "b3")->accessibleName(), "b3, empty, suggested");
        QCOMPARE(toText(drawnOn(app.window()).lines.at(0).cells), "b1 b2 b3");
        QCOMPARE(app.board(), "xo./.o./..x");
        QVERIFY(app.session().game().state().record.assistance.hints);

        app.click("b3");
        QVERIFY(drawnOn(app.window()).lines.empty() && !isShown(app.window(), "note"));
    }

    static void afterAClickEnterFirstShowsTheCursor()
    {
        App app(quickSettings(human, human));
        clickButton(app.window(), "Hint");
        press(Qt::Key_Return);
        QCOMPARE(app.board(), ".../.../...");
        press(Qt::Key_Return);
        QCOMPARE(app.board(), ".../.x./...");
    }

    static void moveValuesStayOnUntilTurnedOff()
    {
        App app(quickSettings(human, human));
        app.choose("showValues");
        app.click("a1");
        QVERIFY(drawnOn(app.window()).labels.empty());
        QTRY_COMPARE(find(app.window(), "b1")->accessibleName(), "b1, empty, Loss in 3");
        app.click("b1");
        app.restart();
        QTRY_COMPARE(find(app.window(), "b2")->accessibleName(), "b2, empty, Win in 3");
        app.choose("showValues");
        QCOMPARE(find(app.window(), "b2")->accessibleName(), "b2, empty");
    }

    static void aLargeBoardMarksAFewEstimates()
    {
        Settings settings = quickSettings(human, human);
        settings.rules = fiveInARowRules;
        App app(settings);
        app.click("h8 h9");
        app.choose("showValues");
        QTRY_VERIFY(!drawnOn(app.window()).labels.empty());
        QVERIFY(drawnOn(app.window()).labels.size() <= 5);
        QVERIFY(drawnOn(app.window()).labels.begin()->second.text.startsWith("about"));
    }

    static void theWheelStepsAndMovesCanBeNumbered()
    {
        App app(quickSettings(human, human));
        app.click("b2 a1 c3");
        app.choose("numberMoves");
        app.choose("review");
        auto* board = find<BoardWidget>(app.window());
        for (const int turn : {-120, -120, -60, -60, 120}) {
            QWheelEvent wheel({9, 9}, {9, 9}, {}, {0, turn}, {}, {}, Qt::NoScrollPhase, false);
            QApplication::sendEvent(board, &wheel);
        }
        QCOMPARE(app.board(), "o../.x./...");
        QCOMPARE(board->picture().moveNumbers,
                 (std::map<Cell, int>{{cellOf("b2"), 1}, {cellOf("a1"), 2}}));
    }

    static void aSecondTryIsMarkedAndBecomesAVariation()
    {
        App app(quickSettings(human, human));
        app.click("b2 b1 a1 c3 a3 a2 c1 reviewGame");
        QTRY_COMPARE(app.board(), ".o./.x./...");
        app.click("retry");
        QCOMPARE(app.board(), ".../.x./...");
        QCOMPARE(find<BoardWidget>(app.window())->picture().lastMove, cellOf("b2"));
        while (!isShown(app.window(), "playAgain")) {
            app.click(toText(positionOf(app.board()).legalMoves().front()));
            QTRY_VERIFY(!app.label("status").contains("thinking"));
        }
        const QString tried = app.board();
        app.click("reviewGame");
        QCOMPARE(app.board(), tried);
        QVERIFY(find(app.window(), "mainLine")->isEnabled());
        app.click("backToGame");
        QCOMPARE(app.board(), "xox/ox./x.o");
        QCOMPARE(gamesOf(app.session()).size(), 1U);
    }

    static void aLongReviewShowsProgressAndCanBeCancelled()
    {
        App app;
        const Lineup humans{{human, human}};
        app.session().open(
            {gameOf("a1 s1 a19 s19 j10 j1 a10 s10 j19 e5 o5 e15 o15 c8 q8 c12 q12 h3 l3 h17",
                    {19, 19, 5}),
             humans});
        app.choose("review");
        const auto* progress = find<QProgressBar>(app.window());
        app.click("cancelReview"); // before any grade is delivered
        QCOMPARE(app.label("summary"), "The review was cancelled.");
        QVERIFY(!progress->isVisible() && progress->value() == 0);

        app.click("backToGame");
        app.choose("review");
        QVERIFY(progress->isVisible());
        QTRY_VERIFY(progress->value() > 0);
    }

    static void setUpAnalyseAndPlay()
    {
        App app;
        app.choose("setUp");
        QWidget* setUp = app.window();
        click(setUp, "a1 c3");
        QVERIFY(labelText(setUp, "problem").startsWith("X has too many marks"));
        QVERIFY(!find(setUp, "playFromHere")->isEnabled());
        click(setUp, "c3 analyse");
        QTRY_COMPARE(labelText(setUp, "outlook"), "X is to move. With best play X wins.");
        QCOMPARE(find(setUp, "c1")->accessibleName(), "c1, empty, Win in 3");
        QCOMPARE(app.session().game().state().position(), Position());
        click(setUp, "playFromHere");
        QCOMPARE(toText(app.session().game().state().position()), "x../.../..o");
        QVERIFY(!isShown(app.window(), "backToGame"));
    }

    static void aPastedPositionWaits()
    {
        App app;
        app.click("a1");
        QTRY_COMPARE(app.status(), "Your turn");
        QApplication::clipboard()->setText("x.o/xox/...");
        app.choose("paste");
        QTRY_COMPARE(app.board(), "x.o/xox/...");
        QCOMPARE(app.label("verdict"), "O is to move.");
        QVERIFY(isShown(app.window(), "analyse") && isShown(app.window(), "explore"));
        app.click("backToGame");
        QCOMPARE(app.board(), "xo./.../...");
    }
};

TTT_SUITE("coaching", TestCoaching)
#include "test_coaching.moc"
