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
        for (const Cell move : mistake.punishment)
            QVERIFY(!game.play(move));
        QCOMPARE(game.position().winner(), Mark::X);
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
