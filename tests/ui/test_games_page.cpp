// The Games page, the menus, and the window's side of matches and the clock.

#include "tests/support/files.h"
#include "tests/ui/app.h"
#include "ui/common/speaker.h"
#include "ui/settings/settings_dialog.h"

#include <QApplication>
#include <QComboBox>
#include <QMenuBar>
#include <QSignalSpy>
#include <QSpinBox>
#include <QTableView>

using namespace ttt;
using namespace ttt::testing;
using namespace std::chrono_literals;

class TestGamesPage : public QObject {
    Q_OBJECT

    static QStringList menuItems(App& app)
    {
        QStringList names;
        for (const QAction* title : app.window()->menuBar()->actions()) {
            for (const QAction* item : title->menu()->actions()) {
                if (item->isVisible() && !item->isSeparator())
                    names << item->objectName();
            }
        }
        return names;
    }

    static QString nameOf(App& app, const QString& control)
    {
        settle(app.session());
        return find(app.window(), control)->accessibleName();
    }

    static void play(App& app, const Rules& rules, const Lineup& lineup, const QString& moves)
    {
        app.session().startGame(rules, {lineup});
        for (const QString& move : moves.split(' ')) {
            QTRY_VERIFY(app.session().state().isHumansTurn());
            app.click(move);
        }
        QTRY_VERIFY(app.session().state().game().isOver());
    }

private slots:
    static void theOpponentOfAWaitingGameContinuesIt()
    {
        App app;
        app.click("games classic.easy b2");
        QTRY_VERIFY(app.session().state().isHumansTurn());
        app.click("games ultimate games classic.easy");
        QCOMPARE(app.session().state().game().moveCount(), 2);
        app.click("games classic.hard");
        QCOMPARE(app.session().state().game().moveCount(), 0);
    }

    static void optionsThatWereFoldedAwayStillCount()
    {
        App app;
        app.click("games classic.options");
        find<QAbstractButton>(app.window(), "match")->click();
        app.click("classic.options classic.easy");
        QVERIFY(app.session().state().match());
    }

    static void enterPlaysTheCellOfAHint()
    {
        App app(quickSettings(human, human));
        app.click("a1 a3 b1 b3");
        app.choose("hint");
        QTRY_VERIFY(isShown(app.window(), "showCell"));
        app.click("showCell");
        press(Qt::Key_Return);
        QCOMPARE(app.board(), "xxx/.../oo.");
    }

    static void theHistoryShowsAMatchAndItsCup()
    {
        App app;
        Matchup matchup{{{Player{.name = "%3"}, human}}}; // a name is never taken for a placeholder
        matchup.isMatch = true;
        app.session().startGame({}, matchup);
        // The sides take turns to start, and whoever starts wins.
        for (const char* next :
             {"playAgain", "playAgain", "playAgain", "playAgain", "games historyButton"}) {
            app.click("a1 a3 b1 b3 c1");
            app.click(next);
        }
        settle(app.session());
        const QAbstractItemModel* games = find<QTableView>(app.window())->model();
        QTRY_COMPARE(games->rowCount(), 5);
        QCOMPARE(games->index(0, 3).data(), "%3 wins. · Cup, 3–2");
        QCOMPARE(games->index(4, 3).data().toString().section(" · ", 1), "Match, 1–0");
    }

    static void theArrowsWalkTheCards()
    {
        App app;
        app.click("games");
        app.window()->resize(1020, 680);
        QStringList reached;
        for (const Qt::Key key : {Qt::Key_Down, Qt::Key_Right, Qt::Key_Up, Qt::Key_Left}) {
            QCoreApplication::processEvents();
            press(key);
            reached << QApplication::focusWidget()->objectName();
        }
        QCOMPARE(reached.join(' '), "ultimate vanishing five_in_a_row classic");
    }

    static void everyGameButClassicFirstMeetsEasy_data()
    {
        QTest::addColumn<QString>("clicks");
        QTest::addColumn<QString>("level");
        QTest::newRow("Ultimate") << "ultimate"
                                  << "Easy";
        QTest::newRow("five in a row") << "five_in_a_row"
                                       << "Easy";
        QTest::newRow("a custom board") << "custom"
                                        << "Easy";
        QTest::newRow("and back to Classic") << "vanishing games classic"
                                             << "Perfect";
        QTest::newRow("unless another is chosen") << "ultimate.hard"
                                                  << "Hard";
    }
    static void everyGameButClassicFirstMeetsEasy()
    {
        QFETCH(QString, clicks);
        QFETCH(QString, level);
        App app;
        app.click("games " + clicks);
        QCOMPARE(app.label("typeO"), level);
    }

    static void renjuIsOneClickAndStaysOnTheCard()
    {
        App app;
        app.click("games five_in_a_row.2");
        QCOMPARE(app.session().state().game().rules(), renjuRules);
        app.click("games classic");
        app.restart();
        app.click("games five_in_a_row");
        QCOMPARE(app.session().state().game().rules(), renjuRules);
    }

    static void aCardContinuesItsGameAndAnOpponentBeginsOne()
    {
        App app(quickSettings(human, human));
        app.click("b2 games");
        QVERIFY(nameOf(app, "classic").contains("Continue"));
        QVERIFY(nameOf(app, "ultimate").contains("Play"));
        app.click("ultimate games classic");
        QCOMPARE(app.board(), ".../.x./...");
        app.click("games classic.easy");
        QCOMPARE(app.board(), ".../.../...");
        QCOMPARE(app.label("nameX") + app.label("nameO"), "YouPip");
        app.click("games classic.friend");
        QCOMPARE(app.label("nameO"), "Player 2");
    }

    static void optionsAreOneGamesOwnAndOutlastEscapeAndTheWheel()
    {
        App app;
        app.click("games classic.options wholeGame match");
        auto* minutes = find<QSpinBox>(app.window(), "minutes");
        minutes->setFocus();
        minutes->selectAll();
        QTest::keyClicks(minutes, "7");
        QWheelEvent turn({}, {}, {}, {0, 120}, {}, {}, Qt::NoScrollPhase, false);
        QCoreApplication::sendEvent(minutes, &turn);
        press(Qt::Key_Escape);
        QVERIFY(isShown(app.window(), "b2") && !app.session().state().clock);

        app.click("games play");
        QCOMPARE(app.session().state().clock->limit, (TimeLimit{7min, 3s}));
        QVERIFY(app.session().state().match());
        app.click("games");
        QVERIFY(nameOf(app, "classic").contains("Match · 7 min + 3 s"));
        app.click("vanishing");
        QVERIFY(!app.session().state().clock && !app.session().state().match());
    }

    static void eachCustomBoardThatWasPlayedKeepsACard()
    {
        App app;
        app.click("games custom a1 games custom.options");
        QTest::keyClick(find(app.window(), "width"), Qt::Key_Up);
        app.click("play");
        QCOMPARE(app.session().state().game().rules(), (Rules{8, 6, 4}));
        app.click("games");
        QVERIFY(nameOf(app, "custom").startsWith("Custom 8×6"));
        QVERIFY(nameOf(app, "7x6/4").contains("Continue"));
    }

    static void starsAndRecordsAreEveryonesOrOnePlayers()
    {
        const Player mia{.name = "Mia"};
        App app;
        play(app, {}, {{mia, {PlayerKind::Computer, Level::Easy}}}, "a3 b3 c3");
        play(app, {}, {{mia, {PlayerKind::Computer, Level::Hard}}}, "a3 b3 a2");
        play(app, (Rules{4, 4, 4}), {{mia, {.name = "Ben"}}}, "a1 a2 b1 b2 c1 c2 d1");
        app.click("games");
        QVERIFY(nameOf(app, "classic").endsWith("1 win · 0 draws · 1 loss"));
        QCOMPARE(nameOf(app, "classic.easy"), "Pip (Easy), star earned");
        QCOMPARE(nameOf(app, "classic.hard"), "Olive (Hard)");

        QTest::keyClick(find<QComboBox>(app.window(), "person"), Qt::Key_End);
        QCOMPARE(nameOf(app, "classic.easy"), "Pip (Easy)");
        QVERIFY(nameOf(app, "four_by_four").endsWith("0 wins · 0 draws · 1 loss"));
    }

    static void puzzlesAndTheirDaysAreShown()
    {
        App app;
        app.quit();
        putFile(app.path("practice.json"),
                R"({"format": "tictactoe-practice", "version": 2, "days": ["2027-01-01",
                    "2027-01-05"], "games": {"misere": {"solved": 7, "points": 5}}})");
        app.restart();
        app.click("games");
        QTRY_COMPARE(app.label("daysSolved"), "Solved on 2 days");
        clickButton(app.window(), "Puzzles: 7");
        QTRY_COMPARE(app.label("origin"), "7 solved");
    }

    static void theMenusAreShortAndShowWhatApplies()
    {
        HeldSearch search;
        Settings settings = quickSettings();
        settings.rules = fiveInARowRules;
        App app(settings, search.makePlayer());
        QVERIFY(!menuItems(app).contains("pause") && !menuItems(app).contains("moveNow"));
        app.click("h8");
        QVERIFY(menuItems(app).contains("moveNow") && menuItems(app).size() <= 28);
        app.session().setLineup({{computer, computer}});
        QVERIFY(menuItems(app).contains("pause") && menuItems(app).contains("step"));
        QVERIFY2(menuItems(app).size() <= 28, qPrintable(menuItems(app).join(' ')));
    }

    static void aPanelDropsTheCardsAndANoteGoesWithItsSubject()
    {
        App app(quickSettings(human, human));
        app.click("b2");
        for (const char* screen : {"review", "practice", "setUp", "chooseGame"}) {
            app.window()->showNote("About the game.");
            app.choose(screen);
            QVERIFY2(!isShown(app.window(), "nameX") && !isShown(app.window(), "notice"), screen);
            app.click("backToGame");
            QVERIFY(isShown(app.window(), "nameX"));
        }
    }

    static void aLargeWindowHasLargerText()
    {
        App app;
        const auto size = [&] { return find(app.window(), "status")->font().pointSizeF(); };
        const qreal usual = size();
        const QSize before = app.window()->size();
        app.window()->resize(1920, 1050);
        QTRY_VERIFY(size() > 1.2 * usual);
        app.window()->resize(before);
        QTRY_COMPARE(size(), usual);
    }

    static void inAMatchTheStartAlternatesAndItsScoreIsTheBigNumber()
    {
        App app(quickSettings(human, human));
        app.click(QString(xWins) + " games classic.options match play");
        QCOMPARE(app.label("winsX"), "0");
        const QSignalSpy sounds(app.window()->findChild<Speaker*>(), &Speaker::sounding);
        for (const char* moves : {xWins, oWins}) { // whoever starts, X wins
            app.click(moves);
            QCOMPARE(sounds.last().at(0).value<Cue>(), Cue::Win);
            clickButton(app.window(), "Next game");
        }
        QCOMPARE(app.label("winsX"), "2");
        app.click("b2");
        app.choose("resign");
        QCOMPARE(app.status(), "Player 1 wins the match, 3–0!");
        QCOMPARE(app.label("note"), "Player 2 resigned.");
        QCOMPARE(app.label("cup"), "The cup goes to Player 1!");
        QCOMPARE(sounds.last().at(0).value<Cue>(), Cue::MatchWin);
    }

    static void theClockRunsInItsCardOnlyWhileTheGameIsOnShow()
    {
        App app(quickSettings(human, human));
        const auto now = std::make_shared<Clock::Duration>();
        Timekeeper& timekeeper = app.session().game().timekeeper();
        timekeeper.setTimeSource([now] { return *now; });
        const auto waitASecond = [&] {
            for (int tick = 0; tick < 10; ++tick) {
                *now += 100ms;
                timekeeper.tick();
            }
        };
        app.click("games classic.options eachMove");
        find<QSpinBox>(app.window(), "seconds")->setValue(3);
        app.click("play b2");
        waitASecond();
        QCOMPARE(app.label("clockO"), "0:02");

        for (const char* screen : {"review", "chooseGame", "history"}) {
            app.choose(screen);
            waitASecond();
            app.click("backToGame");
        }
        auto* dialog = app.open<SettingsDialog>("settings");
        waitASecond();
        clickButton(dialog, "Cancel");
        auto* help = app.open<QDialog>("howToPlay");
        waitASecond();
        help->close();
        activate(app.window());
        app.window()->showMinimized();
        waitASecond();
        app.window()->showNormal();
        activate(app.window());
        *now += 2s; // the process was stopped
        timekeeper.tick();
        QCOMPARE(app.label("clockO"), "0:02");

        waitASecond();
        waitASecond();
        QCOMPARE(app.label("note"), "Player 2 lost on time.");
        QCOMPARE(app.score(), "1 0 0");
    }
};

TTT_SUITE("games_page", TestGamesPage)
#include "test_games_page.moc"
