// The clock, with time that passes only when a test says so. And matches, which it is part of.

#include "tests/support/home.h"
#include "tests/support/suite.h"

#include <QSignalSpy>

using namespace ttt;
using namespace ttt::testing;
using namespace std::chrono_literals;

namespace {

constexpr TimeLimit fiveSecondsAMove{5s, {}, true};
constexpr TimeLimit oneMinute{1min, 2s};

} // namespace

class TimedHome : public Home {
public:
    explicit TimedHome(const TimeLimit& limit, const Player& o = human,
                       PlayerFactory makePlayer = firstFreeCell)
        : Home(std::move(makePlayer))
    {
        holdTime();
        (*this)->startGame({}, {.lineup = {{human, o}}, .timeLimit = limit});
    }

    void holdTime()
    {
        (*this)->game().timekeeper().setTimeSource([this] { return m_now; });
    }
    /// All at once, as if the machine had slept.
    void jump(Clock::Duration time)
    {
        m_now += time;
        (*this)->game().timekeeper().tick();
    }
    void wait(Clock::Duration time)
    {
        for (; time > 0ms; time -= 100ms)
            jump(100ms);
    }
    Clock::Duration left(Mark side) { return state().clock->left(state().game(), side); }

private:
    Clock::Duration m_now{};
};

class TestClock : public QObject {
    Q_OBJECT

private slots:
    static void itStartsWithTheFirstMoveAndEachMoveGetsItsOwnTime()
    {
        TimedHome home(fiveSecondsAMove);
        home.wait(10s);
        home.play("b2");
        home.wait(4s);
        QCOMPARE(home.left(Mark::O), 1s);
        home.play("a1");
        QCOMPARE(home.left(Mark::O), 5s);
    }

    static void minutesAreSavedUpAndGetTheirIncrement()
    {
        TimedHome home(oneMinute);
        home.play("b2");
        home.wait(10s);
        home.play("a1");
        home.wait(3s);
        QCOMPARE(home.left(Mark::O), 52s);
        QCOMPARE(home.left(Mark::X), 59s);
    }

    static void runningOutIsWarnedOfOnceAndStored()
    {
        TimedHome home(fiveSecondsAMove);
        const QSignalSpy warnings(&home->game(), &GameModel::timeIsShort);
        home.play("b2");
        home.wait(3s);
        QCOMPARE(warnings.size(), 0);
        home.wait(1900ms);
        QCOMPARE(warnings.size(), 1);
        QVERIFY(!home.state().isOver());
        home.wait(100ms);
        home.restart();
        const Result expected{Outcome::XWon, Ending::TimeOut};
        QCOMPARE(home.state().game().result(), expected);
        QCOMPARE(home.games().at(0).game.result(), expected);
    }

    static void undoGivesTheTimeBack()
    {
        TimedHome home(oneMinute);
        home.play("b2");
        home.wait(20s);
        home.play("a1 c1");
        home.wait(42s);
        QVERIFY(home.state().isOver());
        home->game().undo();
        QCOMPARE(home.moves(), "b2 a1 c1");
        QCOMPARE(home.left(Mark::O), 42s);
        QCOMPARE(home.score(), Score());
        home->game().undo();
        home->game().undo();
        QCOMPARE(home.left(Mark::O), 60s);
    }

    static void itStandsWhileTheGameIsNotOnShow_data()
    {
        QTest::addColumn<QString>("cause");
        QTest::newRow("a review or another panel") << "hold";
        QTest::newRow("a minimised or blocked window") << "view";
        QTest::newRow("a pause") << "pause";
    }
    static void itStandsWhileTheGameIsNotOnShow()
    {
        QFETCH(QString, cause);
        TimedHome home(fiveSecondsAMove);
        const auto setAway = [&](bool away) {
            home->game().setOnHold(away && cause == "hold");
            home->game().setInView(!away || cause != "view");
            home->game().setPaused(away && cause == "pause");
        };
        home.play("b2");
        home.wait(1s);
        setAway(true);
        home.wait(1min);
        setAway(false);
        home.wait(1s);
        QCOMPARE(home.left(Mark::O), 3s);
    }

    static void itSurvivesARestartAndWaitsForThePlayer()
    {
        TimedHome home(oneMinute);
        home.play("b2");
        home.wait(25s);
        home.restart();
        home.holdTime();
        home.wait(2min);
        QCOMPARE(home.left(Mark::O), 35s);
        home.play("a1");
        home.wait(1s);
        QCOMPARE(home.left(Mark::X), 61s);
        home->newGame();
        QCOMPARE(home.state().clock, Clock{oneMinute});
    }

    static void aSuspendedMachineCostsNothing()
    {
        TimedHome home(fiveSecondsAMove);
        home.play("b2");
        home.wait(1s);
        home.jump(8h);
        QCOMPARE(home.left(Mark::O), 4s);
    }

    static void theComputerKeepsToItsClock()
    {
        HeldSearch search;
        TimedHome home(fiveSecondsAMove, computer, search.makePlayer());
        home.play("b2");
        QTRY_COMPARE_WITH_TIMEOUT(search.started, 1, 60'000);
        home.wait(2500ms);
        QTRY_COMPARE_WITH_TIMEOUT(home.moves(), "b2 a1", 60'000);
    }

    static void aMatchPlaysEachOpeningWithBothColours()
    {
        Home home;
        const Lineup pair{{{.name = "Mia"}, {.name = "Dad"}}};
        home->startGame({15, 15, 5}, {.lineup = pair, .isMatch = true, .hasFairStart = true});
        QStringList openings;
        QStringList blacks;
        for (int game = 0; game < 4; ++game) {
            QTRY_VERIFY_WITH_TIMEOUT(home.state().isHumansTurn(), 120'000);
            QVERIFY(!home.state().undoTarget() && !home.moves().isEmpty());
            openings << home.moves();
            blacks << home.state().lineup()[Mark::X].name;
            home->game().resign();
            if (game == 2)
                home.restart();
            home->newGame();
        }
        QCOMPARE(blacks.join(' '), "Mia Dad Mia Dad");
        QCOMPARE(openings[1], openings[0]);
        QCOMPARE(openings[3], openings[2]);
        QVERIFY(openings[2] != openings[0]);
    }
};

TTT_SUITE("clock", TestClock)
#include "test_clock.moc"
