#include "classroom/checker/learner_player.h"
#include "games/ultimate/ultimate.h"
#include "rules/game_text.h"
#include "tests/support/home.h"
#include "tests/support/suite.h"

using namespace ttt;
using namespace ttt::testing;

class TestForfeits : public QObject {
    Q_OBJECT

    static QStringList unruly(const QString& habit)
    {
        return {QCoreApplication::applicationDirPath() + "/unruly_player", habit};
    }

    /// Makes the outside programs as ever, but is less patient with one that hangs.
    static std::unique_ptr<ComputerPlayer> seatImpatiently(const Player& player)
    {
        if (player.name == "throws") {
            return std::make_unique<ScriptedPlayer>([](const Position&, const Limits&) -> Reply {
                throw std::runtime_error("out of ideas");
            });
        }
        if (player.name == "off the board") {
            return std::make_unique<ScriptedPlayer>(
                [](const Position&, const Limits&) { return Cell{7, 7}; });
        }
        if (player.name == "hang") {
            return std::make_unique<LearnerPlayer>(
                LearnerProgram{.command = unruly("hang")},
                RunOptions{.time = std::chrono::milliseconds(200)});
        }
        return makeComputerPlayer(player);
    }

    static Player program(const QString& habit)
    {
        Player player = playerFor({.command = unruly(habit)});
        player.name = habit;
        return player;
    }

private slots:
    static void aPlayerThatMisbehavesForfeits_data()
    {
        QTest::addColumn<Player>("player");
        QTest::addColumn<Ending>("reason");
        QTest::addColumn<QString>("said");
        const Player missing = playerFor({.command = {"a-program-that-is-not-there"}});
        QTest::newRow("a program crashes") << program("crash") << Ending::Crash << "crashed";
        QTest::newRow("a program is missing") << missing << Ending::Crash << "crashed";
        QTest::newRow("a program hangs") << program("hang") << Ending::TimeOut << "out of time";
        QTest::newRow("a program plays a taken cell")
            << program("b2") << Ending::IllegalMove << "illegal";
        QTest::newRow("a program talks nonsense")
            << program("hello") << Ending::IllegalMove << "illegal";
        QTest::newRow("a level throws")
            << Player{PlayerKind::Computer, Level::Easy, "throws"} << Ending::Crash << "crashed";
        QTest::newRow("a level plays off the board")
            << Player{PlayerKind::Computer, Level::Easy, "off the board"} << Ending::IllegalMove
            << "illegal";
    }
    static void aPlayerThatMisbehavesForfeits()
    {
        QFETCH(Player, player);
        QFETCH(Ending, reason);
        QFETCH(QString, said);
        Home home(seatImpatiently);
        home->setPlayer(Mark::O, player);
        home.play("b2");
        QTRY_VERIFY_WITH_TIMEOUT(home.state().isOver(), 60'000);
        home.restart();
        const Result expected{Outcome::XWon, reason};
        QCOMPARE(home.state().game().result(), expected);
        QCOMPARE(home.games().at(0).game.result(), expected);
        QCOMPARE(home.score(), (Score{{1, 0}, 0}));
        QVERIFY(GameText::ending(home.state().game()).contains(said));
    }

    static void undoAfterAForfeitReturnsToTheHumansTurn()
    {
        Home home(seatImpatiently);
        home->setPlayer(Mark::O, program("crash"));
        home.play("b2");
        QTRY_VERIFY_WITH_TIMEOUT(home.state().isOver(), 60'000);
        home->game().undo();
        QVERIFY(home.state().isHumansTurn() && home.moves().isEmpty());
    }

    static void theComputerStandsInForAProgramThatCannotPlay()
    {
        Home home;
        home->setPlayer(Mark::O, playerFor({.file = "homework.py"}));
        const Matchup matchup = home->settings().matchup;
        for (const Rules& rules : {Rules{4, 4, 4}, ultimate::usualRules}) {
            home->startGame(rules, matchup);
            QCOMPARE(home.state().lineup()[Mark::O], computer);
            home->open({Game(Position(rules)), matchup.lineup});
            QCOMPARE(home.state().lineup()[Mark::O], computer);
        }
    }

    static void aStoredGameNeverStartsAProgram()
    {
        Home home(seatImpatiently);
        home->setPlayer(Mark::O, program("a1"));
        home.play("b2");
        QTRY_COMPARE_WITH_TIMEOUT(home.moves(), "b2 a1", 60'000);
        home.restart();
        home.play("c3");
        QVERIFY(home.state().playerToMove().isAbsent() && !home.state().thinking);
        QVERIFY(!contentOf(home.file("resume.json")).contains("unruly_player"));
        home->newGame();
        QCOMPARE(home.state().lineup()[Mark::O], computer);
    }
};

TTT_SUITE("forfeits", TestForfeits)
#include "test_forfeits.moc"
