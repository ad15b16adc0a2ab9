// Ultimate and Vanishing in the window.

#include "storage/game_file.h"
#include "tests/support/files.h"
#include "tests/support/kinds.h"
#include "tests/ui/app.h"
#include "ui/board/board_widget.h"

using namespace ttt;
using namespace ttt::testing;

class TestKinds : public QObject {
    Q_OBJECT

    static QString nameOf(App& app, const QString& cell)
    {
        return find(app.window(), cell)->accessibleName();
    }

private slots:
    static void ultimateShowsAndTeachesWhereToPlay()
    {
        App app(quickSettings(human, human));
        app.click("games");
        QVERIFY(nameOf(app, "ultimate").startsWith("Ultimate"));
        app.click("ultimate");
        QVERIFY(app.label("note").contains("Your cell picks the board"));
        QCOMPARE(nameOf(app, "d4"), "d4, empty, playable, sends to the top left board");
        app.click("d4");
        QCOMPARE(app.label("note"), "X played top left, so you play in the top left board.");
        QCOMPARE(nameOf(app, "e5"), "e5, empty");
        app.click("e5");
        QCOMPARE(app.label("note"), "Play in the lit board.");

        app.click("b2 e4 e2 f4 h2");
        QCOMPARE(app.label("note"),
                 "That move points to a closed board, so X may play in any open one.");
        QCOMPARE(nameOf(app, "e5"), "e5, empty, board won by X");
        app.click("e5");
        QCOMPARE(app.label("note"), "That small board is already won or full.");
    }

    static void theKeyboardsCellShowsItsDestination()
    {
        App app(quickSettings(human, human));
        app.click("games ultimate e5");
        const auto topMiddleBoard = [&] {
            auto* board = find<BoardWidget>(app.window());
            return board->grab(find(board, "d1")->geometry()).toImage();
        };
        const QImage plain = topMiddleBoard();
        press(Qt::Key_Up);
        QVERIFY(topMiddleBoard() != plain);
        press(Qt::Key_Left);
        QCOMPARE(topMiddleBoard(), plain);
    }

    static void vanishingNamesTheMarkThatGoes()
    {
        App app(quickSettings(human, human));
        app.click("games vanishing a1 b2 b1 c1 a3 a2");
        QCOMPARE(nameOf(app, "a1"), "a1, X, fading: the next to vanish");
        app.click("a1");
        QCOMPARE(app.label("note"), "The faded mark leaves with this move: its cell is not free "
                                    "yet, and it completes no line.");
        app.click("c2");
        QCOMPARE(app.board(), ".xo/oox/x..");
        app.choose("undo");
        QCOMPARE(app.board(), "xxo/oo./x..");
    }

    static void eachHasAllThatTheClassicGameHas_data()
    {
        QTest::addColumn<Rules>("rules");
        QTest::newRow("Ultimate") << ultimateRules;
        QTest::newRow("Ultimate, most boards") << mostBoardsRules;
        QTest::newRow("Vanishing") << vanishingRules;
    }
    static void eachHasAllThatTheClassicGameHas()
    {
        QFETCH(Rules, rules);
        Random random(4);
        const Game game = randomGame(rules, random, Mark::O);
        const Game nearlyOver = game.firstMoves(game.moveCount() - 1);
        App app;
        app.session().startGame(rules, {{{human, human}}, Starter::O});
        app.click(toText(nearlyOver.moves()));
        app.restart();
        QCOMPARE(app.session().game().state().game(), nearlyOver);

        app.choose("hint");
        app.choose("showValues");
        const Annotations& notes = find<BoardWidget>(app.window())->picture().annotations;
        QTRY_VERIFY(isShown(app.window(), "showCell") && !notes.labels.empty());
        app.choose("copyPosition");
        app.choose("newGame");
        app.choose("paste");
        QCOMPARE(app.session().game().state().game(), nearlyOver);

        app.click(toText(game.moves().back()));
        QCOMPARE(gamesOf(app.session()).at(0).game, game);
        QVERIFY(!writeGameFile(app.path("saved"), {game}));
        QCOMPARE(readGameFile(app.path("saved"))->game, game);
        app.click("reviewGame");
        QCOMPARE(app.label("panelTitle"), "Review");
    }

    static void toolsThatDoNotApplySaySo()
    {
        App app;
        app.click("games vanishing");
        app.choose("setUp");
        QVERIFY(app.label("notice").contains("cannot be set up") &&
                !isShown(app.window(), "backToGame"));
        app.choose("playProgram");
        QCOMPARE(app.label("notice"), "An outside program cannot play Vanishing.");
    }
};

TTT_SUITE("kinds", TestKinds)
#include "test_kinds.moc"
