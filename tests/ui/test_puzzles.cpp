// Puzzles in the real window.

#include "games/vanishing/vanishing.h"
#include "tests/support/puzzles.h"
#include "tests/ui/app.h"
#include "ui/board/board_widget.h"
#include "ui/coach/puzzle_panel.h"

#include <QComboBox>
#include <QDialog>

using namespace ttt;
using namespace ttt::testing;

class TestPuzzlesInTheWindow : public QObject {
    Q_OBJECT

    static const BoardPicture& pictureIn(App& app)
    {
        return find<BoardWidget>(app.window())->picture();
    }
    static const Trainer& trainerIn(App& app) { return find<PuzzlePanel>(app.window())->trainer(); }

    static void await(const std::function<bool()>& condition)
    {
        if (!QTest::qWaitFor(condition, 60'000))
            throw std::runtime_error("the puzzle did not go on");
    }

    /// What is to be solved, once the board shows it.
    static Puzzle awaitStep(App& app)
    {
        const std::optional<Attempt>& attempt = trainerIn(app).attempt();
        await([&] {
            return attempt && !attempt->move &&
                   pictureIn(app).marks == attempt->step.position().marks();
        });
        return attempt->step;
    }

    static void solve(App& app)
    {
        const std::optional<Attempt>& attempt = trainerIn(app).attempt();
        do {
            app.click(toText(awaitStep(app).answers.back()));
            await([&] { return attempt->response.has_value(); });
        } while (!attempt->isSolved());
        await([&] { return app.label("feedback").startsWith("Solved!"); });
    }

    static Cell miss(App& app)
    {
        const Puzzle puzzle = awaitStep(app);
        const std::vector<Cell> moves = puzzle.position().legalMoves();
        const Cell wrong =
            *std::ranges::find_if(moves, [&](Cell move) { return !puzzle.isAnswer(move); });
        app.click(toText(wrong));
        await([&] { return app.label("feedback").startsWith("Not quite."); });
        return wrong;
    }

private slots:
    static void eachGameHasItsOwn_data()
    {
        QTest::addColumn<Rules>("rules");
        for (const auto& [name, rules] : puzzleRules())
            QTest::newRow(name) << rules;
    }
    static void eachGameHasItsOwn()
    {
        QFETCH(Rules, rules);
        App app;
        app.session().startGame(rules, {{{human, human}}});
        app.choose("practice");
        const Puzzle first = awaitStep(app);
        QCOMPARE(pictureIn(app).rules, rules);
        QCOMPARE(pictureIn(app).moveNumbers.empty(), rules.kind != &vanishingKind);

        const Cell wrong = miss(app);
        QTRY_COMPARE(pictureIn(app).marks, trainerIn(app).attempt()->game().position().marks());
        QCOMPARE(pictureIn(app).annotations.blamed, wrong);
        QVERIFY(pictureIn(app).annotations.suggested.empty());
        app.click("retry");
        QCOMPARE(pictureIn(app).marks, first.position().marks());
        app.click("reveal");
        QCOMPARE(pictureIn(app).annotations.suggested, first.answers);
        solve(app);
        QCOMPARE(app.label("origin"), "0 solved");

        app.click("next");
        solve(app);
        QCOMPARE(app.label("origin"), "1 solved");
        press(Qt::Key_Escape);
        QCOMPARE(pictureIn(app).marks, Position(rules).marks());
    }

    static void theyGetHarderAcrossARestart()
    {
        App app;
        app.choose("practice");
        for (int solved = 0; solved < 2; ++solved) {
            solve(app);
            press(Qt::Key_Space); // the focus has moved to the next puzzle's button
        }
        app.restart();
        app.choose("practice");
        QTRY_VERIFY(app.label("task").contains("Win in 2 moves"));
        QCOMPARE(find(app.window(), "difficulty")->accessibleName(), "Difficulty 2 of 5");
        app.click(toText(awaitStep(app).answers.front()));
        QTRY_VERIFY(app.label("feedback").endsWith("Now win in 1 move."));
        solve(app);
        QVERIFY(!pictureIn(app).completedLines.empty());
        QCOMPARE(app.label("origin"), "3 solved");
    }

    static void aDayWhoseAnswerWasShownIsNeverMarked()
    {
        App app;
        app.click("todaysPuzzle");
        awaitStep(app);
        app.click("reveal");
        app.restart();
        app.click("todaysPuzzle");
        solve(app);
        QVERIFY(trainerIn(app).progress().days.empty() && !isShown(app.window(), "solved"));
    }

    static void theRuleComesFirstAndAHintRingsARightCell()
    {
        App app;
        app.click("games misere.puzzles");
        const Puzzle puzzle = awaitStep(app);
        QCOMPARE(app.label("rule"), "Whoever makes 3 in a row loses.");
        app.choose("hint");
        const std::vector<Cell> ringed = pictureIn(app).annotations.suggested;
        QVERIFY(std::ranges::any_of(ringed, [&](Cell cell) { return puzzle.isAnswer(cell); }));
        QVERIFY(ringed.size() <= 3 && ringed.size() < puzzle.position().legalMoves().size());
        solve(app);
        QCOMPARE(app.label("solved"), "You got there!");
    }

    /// Whichever day it is: the test reads the day from what was stored.
    static void todaysPuzzleMarksItsDay()
    {
        App app;
        app.click("todaysPuzzle");
        const Puzzle puzzle = awaitStep(app);
        QCOMPARE(app.label("origin"), "Today’s puzzle");
        solve(app);

        QCOMPARE(trainerIn(app).progress().days.size(), 1U);
        const QDate day = *trainerIn(app).progress().days.begin();
        const Seed seed = day.toJulianDay(); // as for tictactoe-cli puzzle --date
        QCOMPARE(generatePuzzle(Position(gameOfDay(day)), difficultyOf(day), seed), puzzle);
        settle(app.session());
        QTRY_COMPARE(app.label("solved"), "Today’s puzzle is done!");
        app.click("backToGame");
        QTRY_COMPARE(find(app.window(), "todaysPuzzle")->accessibleName(),
                     "Today’s puzzle, solved");
        app.click("games");
        QTRY_COMPARE(app.label("daysSolved"), "Solved on 1 day");
    }

    static void anotherGameCanBeChosen()
    {
        App app;
        app.session().startGame((Rules{6, 6, 4}), {{{human, human}}});
        app.choose("practice");
        QCOMPARE(awaitStep(app).game.rules(), Rules());
        QTest::keyClick(find<QComboBox>(app.window(), "puzzleGame"), Qt::Key_End);
        QCOMPARE(awaitStep(app).game.rules(), misereRules);
    }
};

TTT_SUITE("puzzles", TestPuzzlesInTheWindow)
#include "test_puzzles.moc"
