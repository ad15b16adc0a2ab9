#include "tests/support/minimax.h"
#include "tests/ui/app.h"
#include "ui/board/board_widget.h"
#include "ui/coach/practice_window.h"
#include "ui/coach/retry_window.h"
#include "ui/coach/review_window.h"
#include "ui/coach/setup_window.h"

#include <QProgressBar>
#include <QTreeWidget>

using namespace ttt;
using namespace ttt::testing;

class TestCoaching : public QObject {
    Q_OBJECT

    static const Annotations& drawnOn(const QWidget* window)
    {
        return find<BoardWidget>(window)->picture().annotations;
    }

    /// Clicks the last of the best moves, or of the worst, by the reference's judgement.
    static void answer(QWidget* practice, bool rightly)
    {
        QTRY_COMPARE(labelText(practice, "feedback"), "Choose a cell on the board.");
        const Position position = positionOf(boardOf(practice));
        std::vector<Cell> moves = position.legalMoves();
        std::ranges::sort(moves, {},
                          [&](Cell move) { return std::pair(minimaxAfter(position, move), move); });
        click(practice, textOf(rightly ? moves.back() : moves.front()));
        QTRY_VERIFY(labelText(practice, "feedback").startsWith(rightly ? "Right!" : "Not quite."));
    }

private slots:
    static void aHintGivesTheIdeaAndThenTheCell()
    {
        App app(quickSettings(human, human));
        app.click("a1 b2 c3 b1");
        clickButton(app.window(), "Hint");
        QTRY_COMPARE(labelText(app.window(), "note"), "O is about to complete a line.");
        QVERIFY(drawnOn(app.window()).suggested.empty());
        app.click("showCell");
        QCOMPARE(labelText(app.window(), "note"), "b3 blocks O’s line.");
        QCOMPARE(find(app.window(), "b3")->accessibleName(), "b3, empty, suggested");
        QCOMPARE(textOf(drawnOn(app.window()).lines.at(0).cells), "b1 b2 b3");
        QCOMPARE(app.board(), "xo./.o./..x");
        QVERIFY(app.session().game().state().record.assistance.hints);

        app.click("b3");
        QVERIFY(drawnOn(app.window()).lines.empty() && !isShown(app.window(), "note"));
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
        settings.rules = rulesOf(Preset::FiveInARow);
        App app(settings);
        app.click("h8 h9");
        app.choose("showValues");
        QTRY_VERIFY_WITH_TIMEOUT(!drawnOn(app.window()).labels.empty(), 60'000);
        QVERIFY(drawnOn(app.window()).labels.size() <= 5);
        QVERIFY(drawnOn(app.window()).labels.begin()->second.text.startsWith("about"));
    }

    static void reviewAndRetryLeaveTheGameAlone()
    {
        App app(quickSettings(human, human));
        app.click("b2 b1 a1 c3 a3 a2 c1 reviewGame");
        auto* review = find<ReviewWindow>(app.window());
        QTRY_COMPARE(labelText(review, "summary"),
                     "Player 1 wins. The turning point was move 2, when O played b1.");
        QCOMPARE(boardOf(review), ".o./.x./...");
        QVERIFY(labelText(review, "explanation").contains("Better: a1"));
        QCOMPARE(drawnOn(review).continuation.size(), 5U);
        click(review, "c3");
        QCOMPARE(boardOf(review), ".o./.x./...");
        click(review, "next");
        QCOMPARE(boardOf(review), "xo./.x./...");

        click(review, "previous retry");
        auto* retry = find<RetryWindow>(app.window());
        QCOMPARE(boardOf(retry), ".../.x./...");
        while (!isShown(retry, "playAgain")) {
            click(retry, textOf(positionOf(boardOf(retry)).legalMoves().front()));
            QTRY_VERIFY(!labelText(retry, "status").contains("thinking"));
        }
        QCOMPARE(app.board(), "xox/ox./x.o");
        QCOMPARE(app.session().history().read().games.size(), 1U);
    }

    static void aLongReviewShowsProgressAndCanBeCancelled()
    {
        App app;
        const Lineup humans{{human, human}};
        app.session().open(
            {gameOf("a1 s1 a19 s19 j10 j1 a10 s10 j19 e5 o5 e15 o15 c8 q8 c12 q12 h3 l3 h17",
                    {19, 19, 5}),
             humans});
        auto* review = app.open<ReviewWindow>("review");
        QTRY_VERIFY_WITH_TIMEOUT(review->findChild<QProgressBar*>()->value() > 0, 60'000);
        click(review, "cancelReview");
        QCOMPARE(labelText(review, "summary"), "The review was cancelled.");
        QVERIFY(!find<QTreeWidget>(review)->topLevelItem(1)->text(1).isEmpty());
        QVERIFY(find<QTreeWidget>(review)->topLevelItem(20)->text(1).isEmpty());
    }

    static void practiceRisesAndKeepsProgress()
    {
        App app;
        auto* practice = app.open<PracticeWindow>("practice");
        const auto solved = [&] { return find<QTreeWidget>(practice)->topLevelItem(0)->text(1); };
        answer(practice, false);
        QVERIFY(!drawnOn(practice).lines.empty());
        click(practice, "retry");
        answer(practice, true);
        QCOMPARE(solved(), "0 of 3"); // only a first try counts
        for (int round = 0; round < 3; ++round) {
            click(practice, "next");
            answer(practice, true);
        }
        click(practice, "next");
        QTRY_VERIFY(labelText(practice, "task").contains("Stop your opponent’s line"));
        answer(practice, false);
        QCOMPARE(drawnOn(practice).continuation.size(), 1U); // the refutation
        click(practice, "reveal");
        QTRY_COMPARE(drawnOn(practice).suggested.size(), 1U);

        auto* topics = find<QTreeWidget>(practice);
        topics->setCurrentItem(topics->topLevelItem(static_cast<int>(Topic::WinInThree)));
        QTRY_VERIFY(labelText(practice, "task").contains("wins in three"));
        click(practice, "reveal");
        QTRY_COMPARE(drawnOn(practice).continuation.size(), 4U); // played out to the win

        app.restart();
        practice = app.open<PracticeWindow>("practice");
        QCOMPARE(solved(), "3 ✓");
        QCOMPARE(app.score(), "0 0 0");
    }

    static void practiceBringsBackOwnMistakes()
    {
        App app(quickSettings(human, human));
        app.click("b2 b1 a1 c3 a3 a2 c1");
        auto* practice = app.open<PracticeWindow>("practice");
        auto* topics = find<QTreeWidget>(practice);
        QTest::mouseClick(topics->viewport(), Qt::LeftButton, {},
                          topics->visualItemRect(topics->topLevelItem(5)).center());
        QTRY_COMPARE(boardOf(practice), ".../.x./...");
        answer(practice, true); // c3, where the coach itself would say a1
        click(practice, "next");
        QTRY_COMPARE(labelText(practice, "task"), "No mistakes to practise");
    }

    static void setUpAnalyseAndPlay()
    {
        App app;
        auto* setUp = app.open<SetupWindow>("setUp");
        click(setUp, "a1 c3");
        QVERIFY(labelText(setUp, "outlook").startsWith("X has too many marks"));
        QVERIFY(!find(setUp, "playFromHere")->isEnabled());
        click(setUp, "c3 analyse");
        QTRY_COMPARE(labelText(setUp, "outlook"), "With best play X wins.");
        QCOMPARE(find(setUp, "c1")->accessibleName(), "c1, empty, Win in 3");
        QCOMPARE(app.board(), ".../.../...");
        click(setUp, "playFromHere");
        QCOMPARE(app.board(), "x../.../..o");
    }
};

TTT_SUITE("coaching", TestCoaching)
#include "test_coaching.moc"
