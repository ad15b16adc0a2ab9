// The look with stones: its words, which way up it is, and renju's forbidden points.

#include "model/language.h"
#include "players/player_text.h"
#include "rules/game_text.h"
#include "tests/support/files.h"
#include "tests/ui/app.h"
#include "ui/board/board_widget.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QScopeGuard>
#include <QTreeWidget>

using namespace ttt;
using namespace ttt::testing;

class TestStones : public QObject {
    Q_OBJECT

    static Settings withStones(const Rules& rules = fiveInARowRules,
                               const Lineup& lineup = {{human, human}})
    {
        Settings settings = quickSettings();
        settings.switchTo(rules);
        settings.setMatchup(rules, {lineup});
        settings.stones = true;
        return settings;
    }

    static bool isRowOneOnTop(App& app)
    {
        return find(app.window(), "a1")->y() < find(app.window(), "a2")->y();
    }

    static void saveAs(App& app, const QString& name)
    {
        auto* field = find<QLineEdit>(app.open<QFileDialog>("save"), "fileNameEdit");
        field->setText(app.path(name));
        QTest::keyClick(field, Qt::Key_Return);
        QTRY_VERIFY(QFile::exists(app.path(name)));
    }

private slots:
    static void initTestCase() { QApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    static void theSidesAreBlackAndWhite_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("asStones");
        QTest::addColumn<QString>("asMarks");
        QTest::newRow("English") << "en" << "White, Player 2" << "O, Player 2";
        QTest::newRow("Spanish") << "es" << "Blanco, Jugador 2" << "O, Jugador 2";
        QTest::newRow("Chinese") << "zh_cn" << "白，玩家2" << "O，玩家2";
    }
    static void theSidesAreBlackAndWhite()
    {
        QFETCH(QString, language);
        QFETCH(QString, asStones);
        QFETCH(QString, asMarks);
        const auto backToEnglish = qScopeGuard([] { useLanguageOf(QLocale::English); });
        Settings settings = withStones();
        settings.language = language;
        App app(settings);
        app.click("h8");
        const QWidget* card = find(app.window(), "playerO");
        QCOMPARE(card->accessibleName().left(asStones.size()), asStones);
        QCOMPARE(find(app.window(), "h8")->accessibleName(), "h8, X");
        app.toggleStones();
        QCOMPARE(card->accessibleName().left(asMarks.size()), asMarks);
    }

    static void cardsAndPanelsFollowTheBoard()
    {
        App app(withStones(fiveInARowRules, {{{.name = "X"}, human}}));
        QVERIFY(find(app.window(), "playerO")->accessibleName().contains("White"));
        QVERIFY(app.status().contains('X') && !app.status().contains("Black"));
        app.click("h8");
        app.choose("setUp");
        QCOMPARE(app.label("verdict"), "White is to move.");
        app.session().startGame({}, {{{human, human}}});
        app.choose("setUp");
        QCOMPARE(app.label("verdict"), "X is to move.");
    }

    static void rowOneIsAtTheBottomAndUpIsUp()
    {
        App app(withStones());
        QVERIFY(!isRowOneOnTop(app));
        press(Qt::Key_Up);
        press(Qt::Key_Return);
        QCOMPARE(toText(app.session().state().game().moves()), "h9");
        app.toggleStones();
        QVERIFY(isRowOneOnTop(app));
    }

    static void aRecordOpensInTheReviewAsItsProgramDrewIt()
    {
        App app(withStones());
        QApplication::clipboard()->setText("(;GM[4]SZ[15]PB[Li]PW[Wu];B[hh];W[ii];B[ab])");
        app.choose("paste");
        QCOMPARE(app.label("players"), "Li as Black, Wu as White");
        QCOMPARE(find(app.window(), "a2")->accessibleName(), "a2, X");
        QVERIFY(isRowOneOnTop(app));
        press(Qt::Key_Left);
        QCOMPARE(find(app.window(), "a2")->accessibleName(), "a2, empty");
        QCOMPARE(find<QTreeWidget>(app.window())->currentItem()->text(0), "2.  White  i9");
        app.click("retry");
        QVERIFY(isRowOneOnTop(app));
        app.restart();
        QVERIFY(isRowOneOnTop(app));
        app.choose("setUp");
        QVERIFY(isRowOneOnTop(app));
        app.choose("newGame");
        QVERIFY(!isRowOneOnTop(app));
    }

    static void aSavedGameReopensAsItWasDrawn_data()
    {
        QTest::addColumn<QString>("pasted");
        QTest::addColumn<QString>("file");
        for (const char* file : {"game.sgf", "game.tictactoe"}) {
            QTest::addRow("our own, as %s", file) << "h8 a2" << file;
            QTest::addRow("a record, as %s", file) << "(;GM[4];B[hh];W[ab])" << file;
        }
    }
    static void aSavedGameReopensAsItWasDrawn()
    {
        QFETCH(QString, pasted);
        QFETCH(QString, file);
        App app(withStones());
        QApplication::clipboard()->setText(pasted);
        app.choose("paste");
        const bool wasOnTop = isRowOneOnTop(app);
        QCOMPARE(wasOnTop, pasted.startsWith('('));
        saveAs(app, file);
        app.choose("newGame");
        app.window()->openFile(app.path(file));
        QCOMPARE(find(app.window(), "a2")->accessibleName(), "a2, O");
        QCOMPARE(isRowOneOnTop(app), wasOnTop);
    }

    static void theyAreTheDefaultOnlyOnAFirstStart()
    {
        App app;
        app.quit();
        QVERIFY(QFile::remove(app.path("settings.json")));
        app.restart();
        QVERIFY(app.session().settings().stones);
        app.restart(); // the first run has stored its window's place
        QVERIFY(app.session().settings().stones);

        app.quit();
        putFile(app.path("settings.json"), R"({"format": "tictactoe-settings", "version": 1})");
        app.restart();
        QVERIFY(!app.session().settings().stones);
        app.restart();
        QVERIFY(!app.session().settings().stones);
    }

    static void aForbiddenPointIsMarkedAndSaysWhy()
    {
        App app(withStones(renjuRules));
        app.click("f8 a1 g8 a3 h6 a5 h7");
        const auto lookOfH8 = [&] {
            return find<BoardWidget>(app.window())->grab(find(app.window(), "h8")->geometry());
        };
        const QImage onWhitesTurn = lookOfH8().toImage();
        QCOMPARE(find(app.window(), "h8")->accessibleName(), "h8, empty");
        app.click("a7");
        QCOMPARE(find(app.window(), "h8")->accessibleName(), "h8, empty, forbidden");
        QVERIFY(lookOfH8().toImage() != onWhitesTurn);
        app.click("h8");
        QVERIFY(app.label("note").contains("double three"));
        QCOMPARE(app.session().state().game().moveCount(), 8);
    }
};

TTT_SUITE("stones", TestStones)
#include "test_stones.moc"
