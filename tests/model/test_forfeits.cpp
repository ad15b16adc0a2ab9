#include "players/outside_program.h"
#include "tests/support/home.h"
#include "tests/support/suite.h"
#include "text/game_text.h"

using namespace ttt;
using namespace ttt::testing;

class TestForfeits : public QObject {
    Q_OBJECT

    /// Seats the outside programs as ever, but is less patient with one that hangs.
    static ComputerPlayer seatImpatiently(const Player& player)
    {
        return [player](const Position& position, Seed seed, const Limits& limits) -> Reply {
            if (player.name == "throws")
                throw std::runtime_error("out of ideas");
            if (player.name == "off the board")
                return Cell{7, 7};
            if (player.name == "hang") {
                const RunOptions hasty{Mark::X, std::chrono::milliseconds(200)};
                return outsideProgram(RunningProgram::of(Program::of(player), hasty))(position,
                                                                                      seed, limits);
            }
            return seat(player)(position, seed, limits);
        };
    }

    static Player program(const QString& habit)
    {
        return {.kind = PlayerKind::Program,
                .name = habit,
                .command = {QCoreApplication::applicationDirPath() + "/unruly_player", habit}};
    }

private slots:
    static void aPlayerThatMisbehavesForfeits_data()
    {
        QTest::addColumn<Player>("player");
        QTest::addColumn<Ending>("reason");
        QTest::addColumn<QString>("said");
        Player missing = program("missing");
        missing.command[0] += "-that-is-not-there";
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

    static void theComputerStandsInForAProgramThatCannotPlay()
    {
        Home home;
        home->setPlayer(Mark::O, Program{.file = "homework.py"}.player());
        const Matchup matchup = home->defaults().matchup;
        for (const Rules& rules : {Rules{4, 4, 4}, traitsOf(GameKind::Ultimate).usualRules}) {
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
