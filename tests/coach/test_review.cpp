#include "coach/review.h"
#include "tests/coach/reasons.h"
#include "tests/support/positions.h"
#include "tests/support/suite.h"

using namespace ttt;
using namespace ttt::testing;

class TestReview : public QObject {
    Q_OBJECT

private slots:
    static void grades_data()
    {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("grades");
        QTest::addColumn<int>("turning");
        QTest::newRow("flawless") << "b2 a1 c3 a3 a2 c2 b1 b3 c1" << "bbbbbbbbb" << -1;
        QTest::newRow("edge against the centre") << "b2 b1 a1 c3 a3 a2 c1" << "bmbbbbb" << 1;
        QTest::newRow("a win given back") << "b2 b1 b3" << "bmm" << 2;
        QTest::newRow("giving up early") << "b2 b1 a1 c1 c3" << "bmbsb" << 1;
    }
    static void grades()
    {
        QFETCH(QString, moves);
        const auto reviewed = review(gameOf(moves), {.time = {}});
        QString initials;
        for (const ReviewedMove& move : reviewed)
            initials += *keyOf(move.played.grade);
        QTEST(initials, "grades");
        QTEST(turningPoint(reviewed).value_or(-1), "turning");
    }

    static void aMistakeIsPunishedToTheEnd()
    {
        Game game = gameOf("a1 b1");
        const ReviewedMove mistake = review(game, {.time = {}}).back();
        QCOMPARE(toText(mistake.better->move.cell), "b2");
        for (const Cell move : mistake.continuation)
            QVERIFY(!game.play(move));
        QCOMPARE(game.position().winner(), Mark::X);
    }

    static void aGameLostOnALargeBoardHasATurningPoint()
    {
        const Game game = gameOf("h8 h9 a1 g7 o1 i8 a15 g10 o15 j7 a8 f11", fiveInARowRules);
        const auto reviewed = review(game, {.time = {}, .nodes = 20'000});
        const auto turning = turningPoint(reviewed);
        QVERIFY(turning);
        QCOMPARE(reviewed.at(*turning).played.side, Mark::X);
        QCOMPARE(reviewed.at(*turning + 1).played.move.value, Value::Win);
        QCOMPARE(reviewed.at(0).played.grade, Grade::Best); // the centre
        QVERIFY(reviewed.at(2).played.move.estimate < 0);   // a corner, which no search tries
    }

    static void theTurningPointIsTheLastMoveThatCouldHaveSavedTheGame_data()
    {
        QTest::addColumn<QString>("ending");
        QTest::newRow("lost at once") << "i5 l7 i4 i3 g6 l5 j7 l6 l3 l8";
        QTest::newRow("after the best defence")
            << "i5 l7 i4 i3 l8 m8 n9 k7 k9 m6 k8 j7 l5 m7 n7 m9 m5 m10";
    }
    static void theTurningPointIsTheLastMoveThatCouldHaveSavedTheGame()
    {
        QFETCH(QString, ending);
        const Game game =
            gameOf("h8 g7 i7 g9 g10 h9 f9 e8 e7 j9 g8 e10 i6 i8 h7 j5 j6 k6 k5 l4 " + ending,
                   fiveInARowRules);
        std::vector<int> order;
        const auto reviewed =
            review(game, {.time = {}, .nodes = 30'000},
                   [&](int index, const ReviewedMove&) { order.push_back(index); });
        QCOMPARE(order.front(), game.moveCount() - 1);
        const int turning = turningPoint(reviewed).value();
        QVERIFY(turning < 24);
        QCOMPARE(reviewed[turning].played.side, Mark::X);

        Game line = game.firstMoves(turning + 1);
        for (const Cell move : reviewed[turning].continuation)
            QVERIFY(!line.play(move));
        QCOMPARE(line.position().winner(), Mark::O);
        const Position saved =
            game.firstMoves(turning).position().result(reviewed[turning].better->move.cell);
        QVERIFY(solve(saved, {.time = {}, .nodes = 300'000}).value != Value::Win);
        for (const ReviewedMove& move : reviewed)
            QVERIFY(move.played.grade != Grade::Slower || move.played.proven);
    }

    /// With little time, a win is often proven only from the position before it.
    static void noMoveIsBlamedInAPositionThatIsShownToBeLost()
    {
        Random random(3);
        int wins = 0;
        for (int round = 0; round < 25; ++round) {
            Game game{Position(fiveInARowRules)};
            while (!game.isOver())
                QVERIFY(!game.play(chooseMove(game.position(), Level::Medium, random.nextSeed())));
            const auto reviewed = review(game, {.time = {}, .nodes = 1'500});
            for (std::size_t index = 1; index < reviewed.size(); ++index) {
                if (reviewed[index - 1].played.move.value != Value::Win)
                    continue;
                ++wins;
                QVERIFY(reviewed[index].played.grade != Grade::Mistake);
            }
        }
        QVERIFY(wins > 50);
    }

    static void speaksTheLanguageOfFiveInARow_data()
    {
        QTest::addColumn<QString>("moves");
        QTest::addColumn<QString>("reason");
        const auto row = [](const char* reason, const char* moves) {
            QTest::newRow(reason) << moves << reason;
        };
        row("makes an open two", "h8 a1 i8");
        row("blocks an open two", "h8 h9 i8 j8");
        row("makes an open three", "h8 a1 i8 a15 j8");
        row("blocks an open three", "h8 h9 i8 i9 j8 k8");
        row("allows an open four", "h8 h9 i8 i9 j8 a1");
        row("makes an open four", "h8 a1 i8 a15 j8 o1 k8");
        row("blocks a four", "h8 g8 i8 a15 j8 o1 k8 l8");
        row("makes a double three", "h8 a1 i8 a15 j9 o1 j10 o15 j8");
        row("makes a four-three", "g8 f8 h8 a1 i8 a15 j9 o1 j10 o15 j8");
        row("makes a double four", "g8 f8 h8 a1 i8 a15 j9 o1 j10 o15 j11 j12 j8");
    }
    static void speaksTheLanguageOfFiveInARow()
    {
        QFETCH(QString, moves);
        const Game game = gameOf(moves, fiveInARowRules);
        const Position before = game.firstMoves(game.moveCount() - 1).position();
        const Explanation found =
            explain(before, *game.lastMove(), analyse(before, {.time = {}, .nodes = 300}));
        QTEST(found.reason.key(), "reason");
    }

    static void passingUpAProvenWinIsNamed()
    {
        const Game game = gameOf("h8 a1 i8 a15 j8 o1 o15", fiveInARowRules);
        QCOMPARE(whyOf(review(game, {.time = {}, .nodes = 200}).back().played.reason),
                 Why::PassesUpWin);
    }

    static void hindsightNeverContradictsAFullSearch()
    {
        Random random(1);
        int provenMistakes = 0;
        int unproven = 0;
        for (int round = 0; round < 60; ++round) {
            Game game(Position(Rules{4, 4, 3 + round % 2, round % 3 == 0}));
            while (!game.position().isTerminal())
                QVERIFY(!game.play(random.pick(game.position().legalMoves())));
            const auto hurried = review(game, {.time = {}, .nodes = 60});
            for (int index = 4; index < game.moveCount(); ++index) {
                const Position before = game.firstMoves(index).position();
                const Explanation truth =
                    explain(before, game.moves()[index], analyse(before, {.time = {}}));
                const Explanation& claim = hurried.at(index).played;
                QVERIFY(!claim.move.value || claim.move.value == truth.move.value);
                QVERIFY(!claim.proven ||
                        (claim.grade == Grade::Mistake) == (truth.grade == Grade::Mistake));
                provenMistakes += claim.proven && claim.grade == Grade::Mistake ? 1 : 0;
                unproven += claim.proven ? 0 : 1;
            }
        }
        QVERIFY(provenMistakes > 20 && unproven > 20);
    }

    static void stoppingKeepsOnlyFinishedMoves()
    {
        std::stop_source stop;
        int seen = 0;
        const auto reviewed = review(gameOf("b2 a1 c3 a3"), {.time = {}, .stop = stop.get_token()},
                                     [&](int, const ReviewedMove&) {
                                         if (++seen == 2)
                                             stop.request_stop();
                                     });
        QCOMPARE(reviewed.size(), 2U);
    }
};

TTT_SUITE("review", TestReview)
#include "test_review.moc"
