#include "tests/cli/program.h"
#include "tests/ui/app.h"
#include "ui/board/board_widget.h"
#include "ui/classroom/checker/program_chooser.h"
#include "ui/settings/settings_dialog.h"

#include <QCheckBox>
#include <QLineEdit>
#include <QMessageBox>
#include <QTabWidget>

using namespace ttt;
using namespace ttt::testing;

class TestFiveInARow : public QObject {
    Q_OBJECT

    static Settings fiveInARow(const Player& opponent = human)
    {
        Settings settings = quickSettings(human, opponent);
        settings.rules = fiveInARowRules;
        settings.timeControl.thinkingTime = Settings::minThinkingTime;
        settings.animation = false;
        return settings;
    }

private slots:
    static void stonesAreBlackAndWhiteAndAreRemembered()
    {
        App app(fiveInARow());
        app.click("h8 i9 a1");
        const auto lightnessAt = [&](const QString& cell) {
            const QWidget* button = find(app.window(), cell);
            const QImage board = find<BoardWidget>(app.window())->grab().toImage();
            return board.pixelColor(button->geometry().center() + QPoint(0, button->height() / 3))
                .lightness();
        };
        QVERIFY(lightnessAt("h8") > 128);
        app.toggleStones();
        app.restart();
        QVERIFY(lightnessAt("h8") < 64);
        QVERIFY(lightnessAt("i9") > 192);
    }

    static void exactlyFiveLetsASixPass()
    {
        Settings settings = fiveInARow();
        settings.rules.exact = true;
        App app(settings);
        app.click("a1 a5 b1 c5 c1 e5 e1 g5 f1 i5 d1");
        app.restart();
        const Game& game = app.session().game().state().game();
        QCOMPARE(game.moveCount(), 11);
        QVERIFY(!game.isOver());
    }

    static void aGomocupEngineTakesASeatAndKeepsIt()
    {
        int seatings = 0;
        App app(fiveInARow(), [&seatings](const Player& player) {
            ++seatings;
            return makeComputerPlayer(player);
        });
        app.choose("playProgram");
        auto* dialog = find<ProgramChooser>(app.window());
        find<QLineEdit>(dialog, "program")->setText('"' + pathOf("pbrain-tictactoe") + '"');
        clickButton(dialog, "OK");
        clickButton(find<QMessageBox>(app.window()), "Run");
        const auto moveCount = [&] { return app.session().game().state().game().moveCount(); };
        app.click("h8");
        QTRY_COMPARE(moveCount(), 2);
        app.click("a1");
        QTRY_COMPARE(moveCount(), 4);
        QCOMPARE(seatings, 1);
    }
};

TTT_SUITE("five_in_a_row", TestFiveInARow)
#include "test_five_in_a_row.moc"
