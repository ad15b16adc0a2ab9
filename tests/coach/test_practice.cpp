#include "coach/practice.h"
#include "coach/review.h"
#include "tests/support/minimax.h"
#include "tests/support/positions.h"
#include "tests/support/suite.h"

using namespace ttt;
using namespace ttt::testing;

class TestPractice : public QObject {
    Q_OBJECT

private slots:
    static void exercises_data()
    {
        QTest::addColumn<Topic>("topic");
        QTest::addColumn<int>("winsInPlies"); // 0: the side to move can only avoid losing
        QTest::addColumn<int>("wrongAnswerLosesInPlies");
        QTest::newRow("win in one") << Topic::WinInOne << 1 << 0;
        QTest::newRow("block") << Topic::Block << 0 << 2;
        QTest::newRow("make a fork") << Topic::MakeFork << 3 << 0;
        QTest::newRow("stop a fork") << Topic::StopFork << 0 << 4;
        QTest::newRow("win in three") << Topic::WinInThree << 5 << 0;
    }
    static void exercises()
    {
        QFETCH(Topic, topic);
        QFETCH(int, winsInPlies);
        QFETCH(int, wrongAnswerLosesInPlies);
        std::set<std::string> different;
        for (Seed seed = 0; seed < 40; ++seed) {
            const Exercise exercise = generateExercise(topic, seed);
            different.insert(exercise.key());
            const Verdict best = minimax(exercise.position);
            Verdict worst = best;
            for (const Cell move : exercise.position.legalMoves())
                worst = std::min(worst, minimaxAfter(exercise.position, move));
            QVERIFY(worst < best && best.value != Value::Loss);
            if (winsInPlies > 0)
                QCOMPARE(best, (Verdict{Value::Win, winsInPlies}));
            else
                QCOMPARE(worst, (Verdict{Value::Loss, wrongAnswerLosesInPlies}));
        }
        QVERIFY(different.size() > 20);
    }

    static void aWinAtFiveInARowIsSetAndJudged()
    {
        const Limits limits{.time = {}, .nodes = 50'000};
        std::set<std::string> different;
        for (Seed seed = 0; seed < 3; ++seed) {
            const auto& [position, analysis] = generateExercise(Topic::FindTheWin, seed);
            different.insert(toText(position));
            const ReviewedMove right =
                reviewAnswer(position, analysis.best.front(), analysis, limits);
            QCOMPARE(right.played.grade, Grade::Best);
            Position end = position.result(analysis.best.front());
            for (const Cell move : right.continuation)
                end = end.result(move);
            QCOMPARE(end.winner(), position.sideToMove());
            QVERIFY(reviewAnswer(position, cellOf("a1"), analysis, limits).played.grade !=
                    Grade::Best);
        }
        QCOMPARE(different.size(), 3U);
    }

    static void aWinThatWasLetSlipIsPractised()
    {
        const Game game = gameOf("h8 h9 i8 i9 j8 a1 o15 k8", rulesOf(Preset::FiveInARow));
        const auto mistake = findMistake(game, Mark::X, {}, {.time = {}});
        QCOMPARE(mistake.value().position, game.firstMoves(6).position());
        QVERIFY(!findMistake(game, Mark::X, {mistake->key()}, {.time = {}}));
    }

    static void findsOnlyThatSidesUnsolvedMistakes()
    {
        const Game game = gameOf("b2 b1 a1 c3 a3 a2 c1");
        QVERIFY(!findMistake(game, Mark::X, {}, {.time = {}}));
        const auto mistake = findMistake(game, Mark::O, {}, {.time = {}});
        QCOMPARE(textOf(mistake->position), ".../.x./...");
        QVERIFY(!findMistake(game, Mark::O, {mistake->key()}, {.time = {}}));
    }
};

TTT_SUITE("practice", TestPractice)
#include "test_practice.moc"
