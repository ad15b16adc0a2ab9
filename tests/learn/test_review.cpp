#include "learn/review.h"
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
            initials += keyOf(move.played.grade).front();
        QTEST(initials, "grades");
        QTEST(turningPoint(reviewed).value_or(-1), "turning");
    }

    static void aMistakeIsPunishedToTheEnd()
    {
        Game game = gameOf("a1 b1");
        const ReviewedMove mistake = review(game, {.time = {}}).back();
        QCOMPARE(textOf(mistake.better->move.cell), "b2");
        for (const Cell move : mistake.continuation)
            QVERIFY(!game.play(move));
        QCOMPARE(game.position().winner(), Mark::X);
    }

    static void aGameLostOnALargeBoardHasATurningPoint()
    {
        const Game game =
            gameOf("h8 h9 a1 g7 o1 i8 a15 g10 o15 j7 a8 f11", rulesOf(Preset::FiveInARow));
        const auto reviewed = review(game, {.time = {}, .nodes = 20'000});
        const auto turning = turningPoint(reviewed);
        QVERIFY(turning);
        QCOMPARE(reviewed.at(*turning).played.side, Mark::X);
        QCOMPARE(reviewed.at(*turning + 1).played.move.value, Value::Win);
        QCOMPARE(reviewed.at(0).played.grade, Grade::Best); // the centre
        QVERIFY(reviewed.at(2).played.move.estimate < 0);   // a corner, which no search tries
    }

    static void passingUpAProvenWinIsNamed()
    {
        const Game game = gameOf("h8 a1 i8 a15 j8 o1 o15", rulesOf(Preset::FiveInARow));
        QCOMPARE(review(game, {.time = {}, .nodes = 200}).back().played.reason,
                 Reason::PassesUpWin);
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
                                     [&](const ReviewedMove&) {
                                         if (++seen == 2)
                                             stop.request_stop();
                                     });
        QCOMPARE(reviewed.size(), 2U);
    }
};

TTT_SUITE("review", TestReview)
#include "test_review.moc"
