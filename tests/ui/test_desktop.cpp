// What the desktop decides. with_portal.py and with_orca.py try the real ones.

#include "storage/game_file.h"
#include "tests/ui/app.h"
#include "ui/board/board_widget.h"
#include "ui/theme/desktop.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QFileOpenEvent>
#include <QInputDialog>
#include <QLineEdit>
#include <QScreen>

using namespace ttt;
using namespace ttt::testing;

class TestDesktop : public QObject {
    Q_OBJECT

private slots:
    static void cleanup() { Desktop::instance().adopt({}); }

    static void onlyTheSystemThemeFollowsIt()
    {
        App app;
        Desktop::instance().adopt({.dark = true});
        QCOMPARE(&Theme::current(), &Theme::dark());
        Desktop::instance().adopt({.dark = true, .highContrast = true});
        QCOMPARE(&Theme::current(), &Theme::highContrast());
        app.session().changeSettings(
            [](Settings& settings) { settings.theme = ThemeChoice::Light; });
        QCOMPARE(&Theme::current(), &Theme::light());
    }

    static void allTextGrowsAndShrinksAgain()
    {
        App app;
        const auto sizes = [&] {
            QList<qreal> points;
            for (const char* name : {"status", "nameX", "winsO", "games", "typeX"})
                points << find(app.window(), name)->font().pointSizeF();
            return points;
        };
        const QList<qreal> usual = sizes();
        QList<qreal> doubled = usual;
        for (qreal& size : doubled)
            size *= 2;
        Desktop::instance().adopt({.textScale = 2});
        QTRY_COMPARE(sizes(), doubled);
        QVERIFY(find(app.window(), "nameX")->font().bold());
        Desktop::instance().adopt({});
        QTRY_COMPARE(sizes(), usual);
    }

    static void reducedMotionStopsTheCelebration_data()
    {
        QTest::addColumn<bool>("reduced");
        QTest::newRow("usual") << false;
        QTest::newRow("reduced") << true;
    }
    static void reducedMotionStopsTheCelebration()
    {
        QFETCH(bool, reduced);
        App app(quickSettings(human, human));
        Desktop::instance().adopt({.reducedMotion = reduced});
        app.click(xWins);
        QCOMPARE(find<BoardWidget>(app.window())->isCelebrating(), !reduced);
    }

    static void aWindowLeftOverTheEdgeComesBackWhole()
    {
        App app;
        const QRect screen = app.window()->screen()->availableGeometry();
        app.window()->setGeometry(screen.right() - 200, screen.bottom() - 200, 500, 600);
        app.restart();
        QVERIFY(screen.contains(app.window()->geometry()));
        QCOMPARE(app.window()->width(), 500);
    }

    static void theKeypadPlaysWithNumLockOff()
    {
        const App app(quickSettings(human, human));
        for (const Qt::Key key : {Qt::Key_Home, Qt::Key_Clear, Qt::Key_Down, Qt::Key_PageUp})
            press(key, Qt::KeypadModifier);
        QCOMPARE(boardOf(QApplication::activeWindow()), "x.o/.o./.x.");
    }

    static void aMoveIsTypedByName_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("refusal");
        QTest::newRow("a cell") << " H12 " << "";
        QTest::newRow("off the board") << "h16" << "h16 is off the board.";
        QTest::newRow("no cell") << "centre" << "is not a cell";
    }
    static void aMoveIsTypedByName()
    {
        QFETCH(QString, typed);
        QFETCH(QString, refusal);
        Settings settings = quickSettings(human, human);
        settings.rules = fiveInARowRules;
        App app(settings);
        press(Qt::Key_T);
        auto* field = find<QLineEdit>(find<QInputDialog>(app.window()));
        QTest::keyClicks(field, typed);
        QTest::keyClick(field, Qt::Key_Return);
        QCOMPARE(toText(app.session().game().state().game().moves()),
                 refusal.isEmpty() ? "h12" : "");
        QVERIFY(refusal.isEmpty() || app.label("notice").contains(refusal));
    }

    static void aFileFromTheFinderOpens()
    {
        App app;
        const QString path = app.path("saved.tictactoe");
        QVERIFY(!writeGameFile(path, {*parseMoves("b2 a1", Position())}));
        QFileOpenEvent event(path);
        QApplication::sendEvent(qApp, &event);
        QTRY_COMPARE(app.board(), "o../.x./...");
    }
};

TTT_SUITE("desktop", TestDesktop)
#include "test_desktop.moc"
