// The chooser, the menus, and the window's side of matches and the clock.

#include "tests/ui/app.h"
#include "ui/common/speaker.h"
#include "ui/settings/settings_dialog.h"

#include <QApplication>
#include <QComboBox>
#include <QMenuBar>
#include <QSignalSpy>

using namespace ttt;
using namespace ttt::testing;
using namespace std::chrono_literals;

class TestChooser : public QObject {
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

    static void pick(App& app, const QString& field, int index)
    {
        for (int step = 0; step < index; ++step)
            QTest::keyClick(find<QComboBox>(app.window(), field), Qt::Key_Down);
    }

private slots:
    static void itOpensOnFourTilesThatTheArrowsWalk()
    {
        App app;
        app.click("gameName");
        for (const char* folded : {"misere", "custom", "width", "playAsO", "myName", "clock"})
            QVERIFY2(!isShown(app.window(), folded), folded);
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
        QTest::newRow("Ultimate") << "ultimate" << "Easy";
        QTest::newRow("five in a row") << "five_in_a_row" << "Easy";
        QTest::newRow("a custom board") << "moreBoards custom" << "Easy";
        QTest::newRow("and back to Classic") << "vanishing gameName classic" << "Perfect";
        QTest::newRow("unless another is chosen") << "hard ultimate" << "Hard";
    }
    static void everyGameButClassicFirstMeetsEasy()
    {
        QFETCH(QString, clicks);
        QFETCH(QString, level);
        App app;
        app.click("gameName " + clicks);
        QCOMPARE(find<QAbstractButton>(app.window(), "typeO")->text(), level);
    }

    static void renjuIsAnOptionOfFiveInARowAndWhoeverStartsIsBlack()
    {
        App app;
        app.click("gameName moreOptions otherFirst");
        pick(app, "five_in_a_rowRule", 2);
        app.click("five_in_a_row");
        QCOMPARE(app.session().state().game().rules(), renjuRules);
        QVERIFY(app.session().state().lineup()[Mark::O].isHuman());
        app.click("gameName classic");
        app.restart();
        app.click("gameName five_in_a_row");
        QCOMPARE(app.session().state().game().rules(), renjuRules);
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
        app.click(QString(xWins) + " gameName moreOptions match classic");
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
        QCOMPARE(app.label("note"), "O resigned.");
        QCOMPARE(sounds.last().at(0).value<Cue>(), Cue::MatchWin);
    }

    static void theClockRunsInItsCardOnlyWhileTheGameIsOnShow()
    {
        App app(quickSettings(human, human));
        const auto now = std::make_shared<Clock::Duration>();
        Timekeeper& timekeeper = app.session().game().timekeeper();
        timekeeper.setTimeSource([now] { return *now; });
        const auto waitASecond = [&] {
            *now += 1s;
            timekeeper.tick();
        };
        app.click("gameName moreOptions");
        pick(app, "clock", 1);
        app.click("classic b2");
        waitASecond();
        QCOMPARE(app.label("clockO"), "0:02");

        for (const char* screen : {"review", "chooseGame"}) {
            app.choose(screen);
            waitASecond();
            app.click("backToGame");
        }
        auto* dialog = app.open<SettingsDialog>("settings");
        waitASecond();
        clickButton(dialog, "Cancel");
        app.window()->showMinimized();
        waitASecond();
        app.window()->showNormal();
        QCOMPARE(app.label("clockO"), "0:02");

        waitASecond();
        waitASecond();
        QCOMPARE(app.label("note"), "O ran out of time.");
        QCOMPARE(app.score(), "1 0 0");
    }
};

TTT_SUITE("chooser", TestChooser)
#include "test_chooser.moc"
