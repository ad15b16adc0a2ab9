#include "tests/ui/app.h"
#include "ui/board/board_widget.h"
#include "ui/settings/settings_dialog.h"

#include <QMessageBox>

using namespace ttt;
using namespace ttt::testing;

class TestPlaying : public QObject {
    Q_OBJECT

private slots:
    static void theFirstStartIsJustTheGame()
    {
        App app({.language = "en"});
        QCOMPARE(app.board(), ".../.../...");
        QCOMPARE(app.status(), "Your turn");
        QCOMPARE(app.label("typeO"), "Perfect");
        QCOMPARE(find(app.window(), "b2")->accessibleName(), "b2, empty");
        QVERIFY(!isShown(app.window(), "note") && !isShown(app.window(), "notice"));
        QVERIFY(!isShown(app.window(), "offer") && !isShown(app.window(), "moves"));
        QVERIFY(app.window()->findChildren<QDialog*>().isEmpty());
    }

    static void wholeGame_data()
    {
        QTest::addColumn<Settings>("settings");
        QTest::addColumn<QString>("clicks");
        QTest::addColumn<QString>("status");
        QTest::addColumn<QString>("score");
        Settings misere = quickSettings(human, human);
        misere.rules.misere = true;
        Settings large = quickSettings();
        large.rules = fiveInARowRules;
        QTest::newRow("human and human") << quickSettings(human, human) << drawn << "It’s a draw."
                                         << "0 1 0";
        QTest::newRow("human and computer") << quickSettings() << "a3 b3 c3"
                                            << "You win!"
                                            << "1 0 0";
        QTest::newRow("computer and human") << quickSettings(computer, human) << "a3 b3"
                                            << "Max wins."
                                            << "1 0 0";
        QTest::newRow("computer and computer") << quickSettings(computer, computer) << ""
                                               << "Max 1 wins."
                                               << "1 0 0";
        QTest::newRow("misere") << misere << xWins << "Player 2 wins."
                                << "0 0 1";
        QTest::newRow("five in a row") << large << "o15 n14 m13 l12 k11"
                                       << "You win!"
                                       << "1 0 0";
    }
    static void wholeGame()
    {
        QFETCH(Settings, settings);
        QFETCH(QString, clicks);
        QFETCH(QString, status);
        App app(settings);
        for (const QString& cell : clicks.split(' ', Qt::SkipEmptyParts)) {
            QTRY_VERIFY(app.status().endsWith("turn"));
            app.click(cell);
        }
        QTRY_COMPARE(app.status(), status);
        QTEST(app.score(), "score");
        app.click("playAgain");
        QVERIFY(!app.board().contains('x'));
    }

    static void perfectPunishesCarelessPlay()
    {
        App app(quickSettings(), makeComputerPlayer);
        while (!isShown(app.window(), "playAgain")) {
            app.click(toText(positionOf(app.board()).legalMoves().front()));
            QTRY_VERIFY(!app.status().contains("thinking"));
        }
        QCOMPARE(app.score(), "0 0 1");
    }

    static void anUnusualEndIsExplained()
    {
        App app(quickSettings(human, human));
        app.session().open({gameOf(xWins), {{human, human}}});
        QCOMPARE(labelText(app.window(), "note"), "This game does not count towards the score.");
        app.session().open({Game(Position(misereRules)), {{human, human}}});
        app.click(xWins);
        QCOMPARE(app.status(), "Player 2 wins.");
        QCOMPARE(labelText(app.window(), "note"), "X made a line, which loses.");
    }

    static void aTakenCellIsRefused()
    {
        App app(quickSettings(human, human));
        app.click("b2 b2");
        QCOMPARE(app.board(), ".../.x./...");
        QCOMPARE(labelText(app.window(), "note"), "b2 is already taken.");
        QVERIFY(find<BoardWidget>(app.window())->picture().annotations.namesCells);
    }

    static void theWindowLivesWhileTheComputerThinks()
    {
        HeldSearch search;
        App app(quickSettings(), search.makePlayer());
        app.click("b2");
        QTRY_VERIFY(isShown(app.window(), "moveNowButton")); // events are being handled
        QVERIFY(search.thread != QThread::currentThread());
        app.click("c3");
        QCOMPARE(app.board(), ".../.x./...");
        QCOMPARE(app.status(), "Max is thinking…");
        QCOMPARE(search.finished, 0);
        app.click("moveNowButton");
        QTRY_COMPARE(app.board(), "o../.x./...");
    }

    static void aLateReplyIsDropped_data()
    {
        QTest::addColumn<QString>("interruption");
        QTest::addColumn<bool>("replyAlreadyPosted");
        QTest::addColumn<QString>("board");
        for (const bool posted : {false, true}) {
            const char* when = posted ? "with the reply posted" : "in mid-search";
            QTest::addRow("new game %s", when) << "newGame" << posted << ".../.../...";
            QTest::addRow("undo %s", when) << "undo" << posted << ".../.../...";
            QTest::addRow("change of player %s", when) << "" << posted << ".../.x./...";
        }
    }
    static void aLateReplyIsDropped()
    {
        QFETCH(QString, interruption);
        QFETCH(bool, replyAlreadyPosted);
        HeldSearch search;
        App app(quickSettings(), search.makePlayer());
        app.click("b2");
        QTRY_COMPARE(search.started, 1);
        if (replyAlreadyPosted) {
            search.release();
            search.awaitReplyPosted();
        }
        if (!interruption.isEmpty())
            app.choose(interruption);
        else if (replyAlreadyPosted)
            app.session().setPlayer(Mark::O, human); // opening a dialog would deliver the reply
        else
            app.choosePlayer(Mark::O, std::nullopt);
        QTRY_COMPARE(search.finished, 1);
        search.awaitReplyPosted();
        QCoreApplication::processEvents();
        QTEST(app.board(), "board");
        QVERIFY(app.status().endsWith("turn"));
    }

    static void closingStopsTheSearch()
    {
        HeldSearch search;
        App app(quickSettings(computer, human), search.makePlayer());
        QTRY_COMPARE(search.started, 1);
        app.quit();
        QCOMPARE(search.finished, 1);
    }

    static void theComputerTakesOverAtOnce()
    {
        App app(quickSettings(human, human));
        app.click("b2");
        app.choosePlayer(Mark::O, Level::Easy);
        QTRY_COMPARE(app.board(), "o../.x./...");
    }

    static void thePauseIsKeptWithoutAnimation()
    {
        HeldSearch search;
        search.release();
        App app(quickSettings(), search.makePlayer());
        app.session().changeSettings([](Settings& settings) {
            settings.animation = false;
            settings.timeControl.pause = std::chrono::hours(1);
        });
        app.click("b2");
        QTRY_COMPARE(search.finished, 1);
        search.awaitReplyPosted();
        QCoreApplication::processEvents();
        QCOMPARE(app.board(), ".../.x./...");
        press(Qt::Key_M);
        QCOMPARE(app.board(), "o../.x./...");
    }

    static void undoReturnsToTheHumanAndTakesTheResultBack()
    {
        App app;
        for (const char* cell : {"a3", "b3", "a2"}) {
            app.click(cell);
            QTRY_VERIFY(!app.status().contains("thinking"));
        }
        QCOMPARE(app.score(), "0 0 1");
        press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(app.board(), "oo./.../xx.");
        QCOMPARE(app.score(), "0 0 0");
        press(Qt::Key_Y, Qt::ControlModifier);
        QCOMPARE(app.board(), "ooo/x../xx.");
        QCOMPARE(app.score(), "0 0 1");
        clickButton(app.window(), "Undo");
        app.click("c3");
        QCOMPARE(app.score(), "1 0 0");
        QVERIFY(!app.window()->findChild<QAction*>("redo")->isEnabled());
    }

    static void computersPauseAndStep()
    {
        HeldSearch search;
        App app(quickSettings(computer, computer), search.makePlayer());
        QTRY_COMPARE(search.started, 1);
        app.click("pauseButton");
        search.release();
        search.awaitReplyPosted();
        QCoreApplication::processEvents();
        QCOMPARE(app.board(), ".../.../...");
        app.click("stepButton");
        QTRY_COMPARE(app.status(), "Paused");
        QCOMPARE(app.board(), "x../.../...");
        app.click("pauseButton");
        QTRY_COMPARE(app.score(), "1 0 0");
    }

    static void theScoreFollowsThePlayerAcrossASwap()
    {
        Settings settings = quickSettings(human, human);
        settings.matchup.starter = Starter::SwapSides;
        App app(settings);
        app.click(QString(xWins) + " playAgain");
        QCOMPARE(labelText(app.window(), "nameO"), "Player 1");
        QCOMPARE(app.score(), "0 0 1");
        app.click("b2");
        app.choose("newGame"); // abandoned: no swap, no count
        app.restart();
        QCOMPARE(labelText(app.window(), "nameO"), "Player 1");
        QCOMPARE(app.score(), "0 0 1");

        auto* dialog = app.open<SettingsDialog>("settings");
        click(dialog, "resetScore");
        clickButton(find<QMessageBox>(dialog), "Cancel");
        QCOMPARE(app.score(), "0 0 1");
        click(dialog, "resetScore");
        clickButton(find<QMessageBox>(dialog), "Reset");
        QCOMPARE(app.score(), "0 0 0");
    }

    static void keys()
    {
        App app(quickSettings(human, human));
        press(Qt::Key_1);
        press(Qt::Key_1, Qt::KeypadModifier);
        QCOMPARE(app.board(), "x../.../o..");
        for (const Qt::Key key :
             {Qt::Key_Left, Qt::Key_Right, Qt::Key_Return, Qt::Key_Up, Qt::Key_Space})
            press(key);
        QCOMPARE(app.board(), "x../.o./ox.");
        find(app.window(), "playerX")->setFocus();
        press(Qt::Key_3);
        QCOMPARE(app.board(), "x.x/.o./ox.");
    }
};

TTT_SUITE("playing", TestPlaying)
#include "test_playing.moc"
