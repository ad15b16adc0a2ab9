#include "tests/ui/app.h"
#include "ui/settings/settings_dialog.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QTabBar>
#include <QWindow>

using namespace ttt;
using namespace ttt::testing;
using namespace std::chrono_literals;

class TestSettings : public QObject {
    Q_OBJECT

    static void goToPage(QWidget* dialog, int page)
    {
        auto* tabs = find<QTabBar>(dialog);
        QTest::mouseClick(tabs, Qt::LeftButton, {}, tabs->tabRect(page).center());
    }

    static void pick(QWidget* dialog, const QString& field, int index)
    {
        auto* box = find<QComboBox>(dialog, field);
        QTest::keyClick(box, Qt::Key_Home);
        for (int step = 0; step < index; ++step)
            QTest::keyClick(box, Qt::Key_Down);
    }

    static void type(QWidget* dialog, const QString& field, const QString& text)
    {
        QWidget* box = find(dialog, field);
        box->setFocus();
        QTest::keyClick(box, Qt::Key_A, Qt::ControlModifier);
        QTest::keyClicks(box, text);
    }

    static Settings editEverything(QWidget* dialog)
    {
        pick(dialog, "kindX", 1);
        pick(dialog, "levelX", 2);
        pick(dialog, "kindO", 0);
        type(dialog, "nameO", " <b>R&D ");
        pick(dialog, "starter", 3);
        goToPage(dialog, 1);
        pick(dialog, "theme", 2);
        click(dialog, "animation");
        type(dialog, "pause", "0.1");
        type(dialog, "thinkingTime", "2.5");
        Settings chosen = quickSettings({PlayerKind::Computer, Level::Medium}, {.name = "<b>R&D"});
        chosen.matchup.starter = Starter::SwapSides;
        chosen.timeControl = {100ms, 2500ms};
        chosen.theme = ThemeChoice::Dark;
        chosen.animation = false;
        return chosen;
    }

private slots:
    static void okAppliesAndSurvivesARestart()
    {
        App app;
        auto* dialog = app.open<SettingsDialog>("settings");
        const Settings expected = editEverything(dialog);
        clickButton(dialog, "OK");
        QCOMPARE(app.session().settings(), expected);
        QTRY_COMPARE(app.status(), "<b>R&D’s turn");
        QCOMPARE(QApplication::palette().window().color(), Theme::dark().window);

        app.restart();
        Settings reread = app.session().settings();
        reread.windowGeometry.clear();
        QCOMPARE(reread, expected);
        QCOMPARE(app.board(), "x../.../...");
        for (const char* label : {"nameO", "status"})
            QCOMPARE(find<QLabel>(app.window(), label)->textFormat(), Qt::PlainText);
    }

    static void aNameBelongsToItsPlayer()
    {
        App app(quickSettings({.name = "Dad"}, {.name = "Mia"}));
        auto* dialog = app.open<SettingsDialog>("settings");
        pick(dialog, "kindX", 1);
        QCOMPARE(find<QLineEdit>(dialog, "nameX")->text(), "");
        pick(dialog, "kindX", 0);
        QCOMPARE(find<QLineEdit>(dialog, "nameX")->text(), "Dad");
        clickButton(dialog, "Cancel");
        app.choosePlayer(Mark::O, Level::Easy);
        QCOMPARE(app.label("nameO"), "Pip");
    }

    static void settingsKeepsTheKeysWhenAnotherWindowIsClicked()
    {
        App app;
        auto* help = app.open<QDialog>("howToPlay");
        auto* dialog = app.open<SettingsDialog>("settings");
        QSignalSpy focusMoved(qApp, &QApplication::focusWindowChanged);
        help->windowHandle()->requestActivate();
        QTRY_VERIFY(!focusMoved.isEmpty());
        QTRY_COMPARE(QApplication::focusWindow(), dialog->windowHandle());
    }

    static void aCardOpensTheFormAtItsPlayerAndNobodyMovesOver()
    {
        App app(quickSettings(computer, human));
        app.click("playerO");
        activate(find<SettingsDialog>(app.window()));
        QCOMPARE(QApplication::focusWidget()->objectName(), "kindO");
        press(Qt::Key_Escape);
        app.choosePlayer(Mark::O, Level::Hard);
        QCOMPARE(app.label("nameX") + app.label("nameO"), "MaxOlive");
    }

    static void aFirstNameReachesTheOtherGames()
    {
        App app;
        app.click("games ultimate e5 games classic");
        auto* dialog = app.open<SettingsDialog>("settings");
        type(dialog, "nameX", "Mia");
        clickButton(dialog, "OK");
        app.click("games ultimate");
        QCOMPARE(app.label("nameX"), "Mia");
    }

    static void sidesAreSwappedThere()
    {
        App app(quickSettings({.name = "Mia"}, {PlayerKind::Computer, Level::Easy}));
        auto* dialog = app.open<SettingsDialog>("settings");
        click(dialog, "swapSides");
        clickButton(dialog, "OK");
        QTRY_COMPARE(app.board(), "x../.../...");
        QCOMPARE(app.label("nameX") + app.label("nameO"), "PipMia");
    }

    static void oneSettingSaysWhoStarts_data()
    {
        QTest::addColumn<int>("choice");
        QTest::addColumn<QString>("starts");
        QTest::newRow("X") << 0 << "x1 x1";
        QTest::newRow("O") << 1 << "o2 o2";
        QTest::newRow("in turn") << 2 << "x1 o2";
        QTest::newRow("swapping sides") << 3 << "x1 x2";
    }
    static void oneSettingSaysWhoStarts()
    {
        QFETCH(int, choice);
        App app(quickSettings(human, human));
        auto* dialog = app.open<SettingsDialog>("settings");
        pick(dialog, "starter", choice);
        clickButton(dialog, "OK");
        QStringList starts;
        for (int game = 0; game < 2; ++game) {
            const QChar player = app.status().at(7); // "Player 1’s turn"
            app.click(xWins);
            starts << QString(app.board().at(0)) + player;
            app.click("playAgain");
        }
        QTEST(starts.join(' '), "starts");
    }

    static void cancelChangesNothing()
    {
        App app;
        auto* dialog = app.open<SettingsDialog>("settings");
        editEverything(dialog);
        clickButton(dialog, "Cancel");
        QCOMPARE(app.session().settings(), quickSettings());
    }

    static void restoreDefaultsWaitsForOk()
    {
        App app(quickSettings(human, human));
        auto* dialog = app.open<SettingsDialog>("settings");
        editEverything(dialog);
        clickButton(dialog, "Restore Defaults");
        QCOMPARE(app.session().settings(), quickSettings(human, human));
        clickButton(dialog, "OK");
        QCOMPARE(app.session().settings(), Settings());
    }

    static void theLevelBelongsToTheOpponent()
    {
        App app(quickSettings(human, {PlayerKind::Computer, Level::Easy}));
        auto* dialog = app.open<SettingsDialog>("settings");
        pick(dialog, "kindO", 0);
        pick(dialog, "kindX", 1);
        clickButton(dialog, "OK");
        QCOMPARE(app.label("typeX"), "Easy");

        app.choosePlayer(Mark::X, std::nullopt);
        app.restart();
        dialog = app.open<SettingsDialog>("settings");
        pick(dialog, "kindO", 1);
        clickButton(dialog, "OK");
        QCOMPARE(app.label("typeO"), "Easy");
    }

    static void okWithNoChangeChangesNothingThoughTheGameHasEnded()
    {
        HeldSearch search;
        App app(quickSettings(), search.makePlayer());
        app.session().open({gameOf("d4 a1 d3 b1 a4", {4, 4, 3}), {{{.name = "Li"}, computer}}});
        app.session().game().setPaused(false);
        auto* dialog = app.open<SettingsDialog>("settings");
        search.release();
        QTRY_COMPARE(app.status(), "Max wins.");
        clickButton(dialog, "OK");
        QCOMPARE(app.session().settings(), quickSettings());
        QCOMPARE(app.board(), "ooo./..../...x/x..x");
    }

    static void theLanguageChangesAtTheNextStart_data()
    {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QString>("status");
        QTest::addColumn<QString>("history");
        QTest::addColumn<QString>("cancel");
        QTest::newRow("Spanish") << "Español" << "Tu turno" << "Historial" << "Cancelar";
        QTest::newRow("Chinese") << "简体中文" << "轮到你了" << "历史" << "取消";
    }
    static void theLanguageChangesAtTheNextStart()
    {
        QFETCH(QString, language);
        QFETCH(QString, status);
        QFETCH(QString, history);
        QFETCH(QString, cancel);
        App app;
        auto* dialog = app.open<SettingsDialog>("settings");
        goToPage(dialog, 1);
        pick(dialog, "language", find<QComboBox>(dialog, "language")->findText(language));
        clickButton(dialog, "OK");
        QCOMPARE(app.status(), "Your turn");
        app.restart();
        QCOMPARE(app.status(), status);
        app.choose("history");
        QCOMPARE(app.label("panelTitle"), history);
        clickButton(app.open<SettingsDialog>("settings"), cancel); // one of Qt's own texts
    }
};

TTT_SUITE("settings", TestSettings)
#include "test_settings.moc"
