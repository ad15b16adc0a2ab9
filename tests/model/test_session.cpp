// What a session does with the games played in it. test_persistence.cpp has the disk's failings.

#include "tests/support/home.h"
#include "tests/support/suite.h"

using namespace ttt;
using namespace ttt::testing;

class TestSession : public QObject {
    Q_OBJECT

private slots:
    static void aGameCountsOnceHoweverOftenItIsResumedOrRedone()
    {
        Home home;
        home.play(xWins);
        home.restart();
        home.restart();
        QCOMPARE(home.score(), (Score{{1, 0}, 0}));
        home->game().undo();
        QCOMPARE(home.score(), Score());
        home.restart();
        home->game().redo();
        QCOMPARE(home.score(), (Score{{1, 0}, 0}));
        QCOMPARE(home.games().size(), 1U);
        QVERIFY(home.games()[0].assistance.undo && home.games()[0].finishedAt.isValid());
    }

    static void abandonedAndAlreadyFinishedGamesDoNotCount()
    {
        Home home;
        home.play("a1 b2");
        home->newGame();
        home->open({gameOf(xWins), home.state().lineup()});
        home->game().undo();
        home->game().redo();
        QVERIFY(home.games().empty());
    }

    static void assistanceIsMarked()
    {
        Home home;
        home.play("a1");
        home->setPlayer(Mark::O, {.name = "Only renamed"});
        QCOMPARE(home.state().record.assistance, Assistance());
        home->setPlayer(Mark::X, computer);
        home->game().noteHelp();
        QCOMPARE(home.state().record.assistance,
                 (Assistance{.hints = true, .playersChanged = true}));
        home->newGame();
        QCOMPARE(home.state().record.assistance, Assistance());
    }

    static void pastedMovesAreNoUnaidedWin()
    {
        Home home;
        home->open({gameOf("a1 a2 b1 b2")});
        home.play("c1");
        QCOMPARE(home.games().at(0).assistance, Assistance{.givenStart = true});
    }

    static void theComputerWaitsAfterPastedMoves()
    {
        Home home;
        home->open({gameOf("a1")});
        QVERIFY(home.state().paused && !home.state().thinking);
        home->game().setPaused(false);
        QTRY_COMPARE_WITH_TIMEOUT(home.moves(), "a1 b1", 60'000);
    }

    static void newPlayersAfterAFinishedGameBeginTheNext()
    {
        Home home;
        home.play(xWins);
        const Lineup family{{{.name = "Mia"}, {.name = "Dad"}}};
        home.change([&](Settings& settings) { settings.matchup.starter = Starter::SwapSides; });
        home->setLineup(family);
        home.restart();
        QCOMPARE(home.games().at(0).lineup, (Lineup{{human, human}}));
        QCOMPARE(home.state().lineup(), family);
        home.play(xWins);
        home->newGame();
        QCOMPARE(home.state().lineup(), family.withSidesSwapped());
        QCOMPARE(home->settings().matchup.lineup, family);
    }

    static void replayingMovesUnderOtherPlayersIsMarked()
    {
        Home home;
        home.play(xWins);
        for (int move = 0; move < 5; ++move)
            home->game().undo();
        home->setPlayer(Mark::O, computer);
        for (int turn = 0; turn < 3; ++turn)
            home->game().redo();
        QCOMPARE(home.games().size(), 1U);
        QVERIFY(home.games()[0].assistance.playersChanged);
    }

    static void anOpenedGameOnlyLendsItsPlayersAndRules()
    {
        Home home;
        const Lineup own = home.state().lineup();
        const GameRecord theirs{gameOf("a1 b2", {4, 4, 4}), {{{.name = "Ann"}, computer}}};
        home->open(theirs);
        home.change([](Settings& settings) { settings.animation = false; });
        home.restart();
        QCOMPARE(home.state().lineup(), theirs.lineup);
        home->newGame();
        QCOMPARE(home.state().lineup(), own);
        QCOMPARE(home.state().game().rules(), Rules());
    }

    static void newPlayersInAVisitChangeNoPreference_data()
    {
        QTest::addColumn<QString>("moves");
        QTest::newRow("unfinished") << "h8 h9";
        QTest::newRow("finished") << "a1 a2 b1 b2 c1 c2 d1 d2 e1";
    }
    static void newPlayersInAVisitChangeNoPreference()
    {
        QFETCH(QString, moves);
        Home home;
        const Lineup own{{{.name = "Ann"}, {PlayerKind::Computer, Level::Easy}}};
        home->setLineup(own);
        const Settings before = home->settings();
        home->open({gameOf(moves, {15, 15, 5}), {{{.name = "Li"}, {.name = "Wu"}}}});
        home->setPlayer(Mark::O, {PlayerKind::Computer, Level::Hard});
        QCOMPARE(home.state().lineup()[Mark::O].level, Level::Hard);
        home->newGame();
        home.restart();
        QCOMPARE(home.state().lineup(), own);
        QCOMPARE(home->settings(), before);
    }

    static void onlyAGameInWhichAHumanMovedIsKept()
    {
        Home home;
        playUnder(*home, quickSettings(computer, human));
        QTRY_COMPARE_WITH_TIMEOUT(home.moves(), "a1", 60'000);
        home.play("b2");
        home->newGame();
        QTRY_COMPARE_WITH_TIMEOUT(home.moves(), "a1", 60'000);
        home->newGame();
        home.bringBack();
        QTRY_COMPARE_WITH_TIMEOUT(home.moves(), "a1 b2 b1", 60'000);
    }

    static void aMatchSurvivesAVisitAndAChangeOfSides()
    {
        Home home;
        home->startGame({}, {{{human, human}}, Starter::X, true});
        home.play(xWins);
        home->open({gameOf("h8", {15, 15, 5})});
        home->open({gameOf("b2")});
        home.bringBack();
        QCOMPARE(home.state().match(), (PerMark<int>{1, 0}));
        home->setLineup(home->state().lineup().withSidesSwapped());
        QCOMPARE(home.state().match(), (PerMark<int>{0, 1}));
        home->open({gameOf("b2")});
        home->newGame();
        QCOMPARE(home.state().match(), (PerMark<int>{0, 1}));
    }

    static void twoPausedComputersStayPaused()
    {
        Home home;
        playUnder(*home, quickSettings(computer, computer));
        home->game().setPaused(true);
        home.restart();
        QVERIFY(home.state().paused && !home.state().thinking);
    }

    static void aComputerPlayerLivesAsLongAsItHasASide()
    {
        struct Diarist : ComputerPlayer {
            explicit Diarist(QStringList& events) : diary(events) { diary << "made"; }
            ~Diarist() override { diary << "destroyed"; }
            void beginGame(const Position&) override { diary << "began"; }
            void endGame() override { diary << "ended"; }
            Reply chooseMove(const Game& game, Seed, const Limits&) override
            {
                return game.position().legalMoves().front();
            }
            QStringList& diary;
        };
        QStringList diary;
        Home home([&](const Player&) { return std::make_unique<Diarist>(diary); });
        home->setPlayer(Mark::O, computer);
        home.play("b2");
        QTRY_COMPARE_WITH_TIMEOUT(home.moves(), "b2 a1", 60'000);
        home->setLineup(home->state().lineup().withSidesSwapped());
        QTRY_COMPARE_WITH_TIMEOUT(home.moves(), "b2 a1 b1", 60'000);
        home->newGame();
        QTRY_COMPARE_WITH_TIMEOUT(home.moves(), "a1", 60'000);
        home->setPlayer(Mark::X, human);
        home.quit();
        QCOMPARE(diary.join(' '), "made began ended began destroyed");
    }

    static void theComputerMovesOnResuming()
    {
        Home home;
        playUnder(*home, quickSettings());
        home.play("b2");
        home.restart();
        QCOMPARE(home.moves(), "b2");
        QTRY_COMPARE_WITH_TIMEOUT(home.moves(), "b2 a1", 60'000);
    }

    static void aReplacedGameCanBeBroughtBack()
    {
        Home home;
        home.play("a1 b2 c3");
        home->newGame();
        home->newGame();
        home.restart();
        home.play("b1");
        home.bringBack();
        QCOMPARE(home.moves(), "a1 b2 c3");
        home.bringBack();
        QCOMPARE(home.moves(), "b1");
    }

    static void anyNumberOfReplacedGamesIsKept()
    {
        Home home;
        QStringList moves;
        for (const Cell cell : classicRules.cells()) {
            home.play(moves.emplace_back(toText(cell)));
            if (moves.size() < classicRules.cellCount())
                home->newGame();
        }
        home.bringBack();
        home->newGame();
        QStringList kept = unfinishedOf(*home);
        QCOMPARE(QSet(kept.begin(), kept.end()), QSet(moves.begin(), moves.end()));
        QCOMPARE(home.score(), Score());
    }

    static void aReplacedGameReturnsWithItsMatch()
    {
        Home home;
        const Matchup match{{{human, human}}, Starter::X, true};
        home->startGame({}, match);
        home.play(xWins);
        home->newGame();
        home.play("b2");
        home->startGame({}, match);
        home.play(drawn);
        home.bringBack();
        QCOMPARE(home.moves(), "b2");
        QCOMPARE(home.state().match(), (PerMark<int>{1, 0}));
    }

    static void anUndoneLineStaysAsABranch()
    {
        Home home;
        home.play(xWins);
        home->game().undo();
        home->game().undo();
        home.play("c3");
        home.restart();
        QCOMPARE(home.state().tree.lines(),
                 (std::vector{home.state().game().moves(), gameOf(xWins).moves()}));
    }

    static void takingTurnsKeepsTheMarksAndOneScore()
    {
        Home home;
        const Lineup family{{{.name = "Mia"}, {.name = "Dad"}}};
        home->startGame({}, {family, Starter::TakeTurns});
        home.play(xWins);
        home->newGame();
        home->newGame(); // abandoned: the turn does not pass
        home.restart();
        QCOMPARE(home.state().lineup(), family);
        QCOMPARE(home.state().position().sideToMove(), Mark::O);
        home.play(xWins);
        QCOMPARE(home.score(), (Score{{1, 1}, 0}));
        home->newGame();
        QCOMPARE(home.state().position().sideToMove(), Mark::X);
    }

    static void aMatchEndsAtThreeWins()
    {
        Home home;
        home->startGame({}, {{{human, human}}, Starter::X, true});
        for (const char* moves : {xWins, oWins, drawn, xWins}) {
            home.play(moves);
            QVERIFY(!home.state().endsMatch());
            home->newGame();
        }
        home.restart();
        home.play(xWins);
        QVERIFY(home.state().endsMatch());
        QCOMPARE(home.state().match(), (PerMark<int>{3, 1}));
        home->game().undo();
        QCOMPARE(home.state().match(), (PerMark<int>{2, 1}));
        home->game().redo();
        home->newGame();
        QCOMPARE(home.state().match(), PerMark<int>());
    }

    static void eachGameRemembersItsMatchup()
    {
        Home home;
        const Matchup easy{
            {{{PlayerKind::Computer, Level::Easy}, human}, true}, Starter::O, true, Level::Easy};
        home->startGame({5, 5, 4}, easy);
        home->startGame({}, {});
        home.restart();
        QCOMPARE(home->settings().matchupFor({5, 5, 4}), easy);
        QCOMPARE(home->settings().matchupFor({}), Matchup());
    }

    static void aResignationCountsAndCanBeTakenBack()
    {
        Home home;
        home.play("a1");
        home->game().resign();
        home.restart();
        QCOMPARE(home.state().game().result(), (Result{Outcome::XWon, Ending::Resignation}));
        QCOMPARE(home.score(), (Score{{1, 0}, 0}));
        home->game().undo();
        QCOMPARE(home.moves(), "a1");
        QCOMPARE(home.score(), Score());
    }
};

TTT_SUITE("session", TestSession)
#include "test_session.moc"
