#include "model/coach.h"
#include "tests/support/positions.h"
#include "tests/support/suite.h"

using namespace ttt;
using namespace ttt::testing;

class TestCoach : public QObject {
    Q_OBJECT

private slots:
    static void adviceIsNeverAboutAnEarlierPosition()
    {
        Coach coach;
        Position current;
        int stale = 0;
        bool advised = false;
        connect(&coach, &Coach::adviceChanged, [&](const Advice& advice) {
            advised = advice.values.has_value();
            if (advised && advice.values->moves.size() != current.legalMoves().size())
                ++stale;
        });
        coach.setShowValues(true);
        const Game game = gameOf("b2 a1 c3 a3 a2 c2 b1");
        for (int played = 0; played <= game.moveCount(); ++played) {
            current = game.firstMoves(played).position();
            coach.setPosition(current);
            QVERIFY(!advised);
            // Every other position has its advice on show when the next one comes.
            if (played % 2 == 1)
                QTRY_VERIFY_WITH_TIMEOUT(advised, 60'000);
        }
        QTRY_VERIFY_WITH_TIMEOUT(advised, 60'000);
        QCOMPARE(stale, 0);
    }
};

TTT_SUITE("coach", TestCoach)
#include "test_coach.moc"
