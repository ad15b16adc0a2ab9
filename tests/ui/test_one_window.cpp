// Choosing a game, playing it and looking back, all in the main window.

#include "tests/ui/app.h"
#include "ui/board/board_widget.h"
#include "ui/common/speaker.h"
#include "ui/game/callout.h"

#include <QApplication>
#include <QSignalSpy>
#include <QTreeWidget>

using namespace ttt;
using namespace ttt::testing;

class TestOneWindow : public QObject {
    Q_OBJECT

    static void playAgainstTheComputer(App& app, const QString& cells)
    {
        for (const QString& cell : cells.split(' ')) {
            app.click(cell);
            QTRY_VERIFY(!app.status().contains("thinking"));
        }
    }

    static QString offer(App& app)
    {
        settle(app.session());
        return isShown(app.window(), "offer") ? find<QAbstractButton>(app.window(), "offer")->text()
                                              : QString();
    }

    static void pressOn(const QString& control)
    {
        tabTo(control);
        press(Qt::Key_Space);
    }

private slots:
    static void fiveInARowIsTwoClicksAway()
    {
        App app;
        QVERIFY(find(app.window(), "games")->accessibleName().startsWith("Choose a game"));
        app.click("games");
        QVERIFY(find(app.window(), "classic")->accessibleName().startsWith("Classic"));
        QVERIFY(find(app.window(), "five_in_a_row")->accessibleName().startsWith("Five in a row"));
        app.click("five_in_a_row");
        QVERIFY(isShown(app.window(), "o15"));
    }

    static void aWholeVisitByMouse()
    {
        App app;
        const auto places = [&app] {
            return QList{app.window()->geometry(), find<BoardWidget>(app.window())->geometry()};
        };
        const QList<QRect> first = places();
        playAgainstTheComputer(app, "a3 b3 a2");
        const GameRecord lost = app.session().game().state().record;
        QCOMPARE(app.status(), "Max wins.");

        app.click("reviewGame");
        QTRY_VERIFY(app.label("summary").contains("turning point"));
        app.window()->showNote("A note.");
        QCoreApplication::processEvents();
        QCOMPARE(places(), first);
        app.click("betterMove c3");
        QCOMPARE(app.board(), "oo./.../xxx");
        app.choose("practice");
        QTRY_VERIFY(app.label("task").startsWith("You are"));
        app.click(toText(positionOf(app.board()).legalMoves().front()));
        QTRY_VERIFY(app.label("feedback").contains(QRegularExpression("^Solved|^Not quite")));
        QCOMPARE(visibleWindows().size(), 1);
        app.click("backToGame");
        QCOMPARE(app.board(), "ooo/x../xx.");
        QCOMPARE(app.session().game().state().record, lost);
        QCOMPARE(app.score(), "0 0 1");
        QCOMPARE(places(), first);
    }

    static void aWholeVisitByKeyboard()
    {
        App app;
        press(Qt::Key_G, Qt::ControlModifier);
        press(Qt::Key_Return);
        for (const Qt::Key key : {Qt::Key_7, Qt::Key_8, Qt::Key_4}) {
            press(key);
            QTRY_VERIFY(!app.status().contains("thinking"));
        }
        const GameRecord lost = app.session().game().state().record;
        QCOMPARE(app.status(), "Max wins.");

        pressOn("reviewGame");
        QTRY_VERIFY(app.label("summary").contains("turning point"));
        press(Qt::Key_Left);
        QCOMPARE(app.board(), "oo./.../xx.");
        press(Qt::Key_3);
        QCOMPARE(app.board(), "oox/.../xx.");
        pressOn("mainLine");
        QCOMPARE(app.board(), "oo./x../xx.");
        press(Qt::Key_T, Qt::ControlModifier);
        QTRY_VERIFY(app.label("task").startsWith("You are"));
        press(static_cast<Qt::Key>(Qt::Key_1 + app.board().remove('/').indexOf('.')));
        QTRY_VERIFY(app.label("feedback").contains(QRegularExpression("^Solved|^Not quite")));
        QCOMPARE(visibleWindows().size(), 1);
        press(Qt::Key_Escape);
        QCOMPARE(app.board(), "ooo/x../xx.");
        QCOMPARE(app.session().game().state().record, lost);
    }

    static void theComputerWaitsWhileAPanelIsOpen()
    {
        HeldSearch search;
        App app(quickSettings(), search.makePlayer());
        app.click("b2");
        QTRY_COMPARE(search.started, 1);
        app.choose("setUp");
        QTRY_COMPARE(search.finished, 1);
        search.release();
        QVERIFY(!app.session().game().state().thinking);
        app.click("backToGame");
        QTRY_COMPARE(app.board(), "o../.x./...");
    }

    static void aWideWindowGivesTheBoardItsHeightBesideTheMoves()
    {
        App app(quickSettings(human, human));
        app.click("games five_in_a_row h8 h9 i9");
        app.window()->resize(1600, 900);
        QTRY_VERIFY(isShown(app.window(), "moves"));
        QTRY_VERIFY(find(app.window(), "h8")->height() * 15 > 720);

        app.choose("undo");
        app.click("a1");
        auto* moves = find<QTreeWidget>(app.window(), "moves");
        QTest::mouseClick(moves->viewport(), Qt::LeftButton, {},
                          moves->visualItemRect(moves->topLevelItem(3)->child(0)).center());
        QCOMPARE(find(app.window(), "i9")->accessibleName(), "i9, X");
        app.click("backToGame");
        app.window()->resize(500, 900);
        QTRY_VERIFY(!isShown(app.window(), "moves"));
    }

    static void anOpponentSpeaksAndItsStarLeadsToTheNext()
    {
        App app;
        QCOMPARE(app.label("remark"), "Nobody beats me. A draw earns my star.");
        playAgainstTheComputer(app, "a3");
        QVERIFY(!isShown(app.window(), "remark"));
        playAgainstTheComputer(app, "b3 a2");
        QVERIFY(app.label("remark").startsWith("This one is mine."));
        QCOMPARE(offer(app), "Try an easier opponent: Pip (Easy)");
        QVERIFY(!isShown(app.window(), "star"));

        const QSignalSpy sounds(app.window()->findChild<Speaker*>(), &Speaker::sounding);
        app.click("offer");
        QCOMPARE(offer(app), "");
        playAgainstTheComputer(app, "a3 b3 c3");
        QCOMPARE(offer(app), "Next opponent: Fern (Medium)");
        QCOMPARE(app.label("star"), "You earned Pip’s star!");
        QCOMPARE(sounds.last().at(0).value<Cue>(), Cue::MatchWin);
        app.click("playAgain");
        playAgainstTheComputer(app, "a3 b3 c3");
        settle(app.session());
        app.click("offer");
        QCOMPARE(app.label("nameO"), "Fern");
    }

    static void aStarIsEarnedOnceAndWithoutHelp()
    {
        Settings settings = quickSettings(human, {PlayerKind::Computer, Level::Easy});
        settings.animation = false;
        App app(settings);
        const auto winEarnsAStar = [&app] {
            playAgainstTheComputer(app, "a3 b3 c3");
            settle(app.session());
            return isShown(app.window(), "star");
        };
        playAgainstTheComputer(app, "b2");
        app.choose("undo");
        QVERIFY(!winEarnsAStar());
        QCOMPARE(app.label("note"), "Do that without help to earn the star.");
        app.click("playAgain");
        QVERIFY(winEarnsAStar());
        QVERIFY(std::ranges::none_of(app.window()->findChildren<Callout*>(), &Callout::isMoving));
        app.click("playAgain");
        QVERIFY(!winEarnsAStar());
    }

    static void aGameLostToNewComesBack()
    {
        App app(quickSettings(human, human));
        app.click("b2 a1");
        app.choose("newGame");
        QCOMPARE(offer(app), "Bring back the last game");
        app.click("offer");
        QTRY_COMPARE(app.board(), "o../.x./...");
        QCOMPARE(offer(app), "");
    }

    static void anyPanelsOpinionOfARunningGameIsHelp_data()
    {
        QTest::addColumn<QString>("command");
        QTest::addColumn<QString>("button");
        QTest::newRow("a hint") << "hint" << "";
        QTest::newRow("move values") << "showValues" << "";
        QTest::newRow("a review") << "review" << "";
        QTest::newRow("set-up's analysis") << "setUp" << "analyse";
    }
    static void anyPanelsOpinionOfARunningGameIsHelp()
    {
        QFETCH(QString, command);
        QFETCH(QString, button);
        App app(quickSettings(human, human));
        app.click("b2 b1");
        app.choose(command);
        if (!button.isEmpty()) {
            QVERIFY(app.session().state().record.isUnaided());
            app.click(button);
        }
        QTRY_VERIFY(app.session().state().record.assistance.hints);
    }

    static void aGameThatNobodyCanWinCanBeEnded()
    {
        App app(quickSettings(human, human));
        app.click("games four_by_four a1 d1 c2 b2 d3 a3 b4");
        QVERIFY(!isShown(app.window(), "finishGame"));
        app.click("c4");
        QCOMPARE(app.label("note"), "Nobody can win any more.");
        app.click("finishGame");
        app.restart();
        QCOMPARE(app.status(), "It’s a draw.");
        QCOMPARE(app.score(), "0 1 0");
    }

    static void eachEndHasItsSoundAndOnlyAWinIsCheered_data()
    {
        QTest::addColumn<QString>("clicks");
        QTest::addColumn<Cue>("cue");
        QTest::newRow("a move") << "b2" << Cue::Move;
        QTest::newRow("a win") << "a3 b3 c3" << Cue::Win;
        QTest::newRow("a loss") << "a3 b3 a2" << Cue::Loss;
        QTest::newRow("a draw") << drawn << Cue::Draw;
    }
    static void eachEndHasItsSoundAndOnlyAWinIsCheered()
    {
        QFETCH(QString, clicks);
        QFETCH(Cue, cue);
        App app;
        const QSignalSpy sounds(app.window()->findChild<Speaker*>(), &Speaker::sounding);
        if (cue == Cue::Draw)
            app.choosePlayer(Mark::O, std::nullopt);
        playAgainstTheComputer(app, clicks);
        QCOMPARE(sounds.last().at(0).value<Cue>(), cue);
        QCOMPARE(find<BoardWidget>(app.window())->isCelebrating(), cue == Cue::Win);

        const std::vector<std::int16_t> samples = soundOf(cue);
        const auto [lowest, highest] = std::ranges::minmax(samples);
        QVERIFY(std::ssize(samples) < samplesPerSecond && samples.front() == 0 &&
                samples.back() == 0);
        QVERIFY(highest > 2'000 && std::max<int>(highest, -lowest) < 16'000);
    }

    static void soundAndMotionCanBeSwitchedOff()
    {
        Settings settings = quickSettings(human, human);
        settings.animation = false;
        App app(settings);
        app.choose("sound");
        app.restart();
        const QSignalSpy sounds(app.window()->findChild<Speaker*>(), &Speaker::sounding);
        app.click(xWins);
        QVERIFY(sounds.isEmpty() && !find<BoardWidget>(app.window())->isCelebrating());
    }

    static void namesNeitherWidenTheWindowNorTurnTheText()
    {
        App app(quickSettings({.name = "مريم"}, {.name = QString(200, 'W')}));
        QVERIFY(app.status().contains("مريم") && !app.status().isRightToLeft());
        app.click(QString(oWins) + " reviewGame");
        QTRY_VERIFY(app.label("summary").contains("W… wins"));
        QVERIFY(app.window()->minimumSizeHint().width() < 700);
    }

    static void helpOpensOnce()
    {
        App app;
        for (int presses = 0; presses < 3; ++presses)
            app.choose("howToPlay");
        QCOMPARE(visibleWindows().size(), 2);
    }
};

TTT_SUITE("one_window", TestOneWindow)
#include "test_one_window.moc"
