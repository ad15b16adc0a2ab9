#include "tests/ui/app.h"
#include "ui/settings/settings_dialog.h"
#include "ui/statistics/statistics_window.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QSignalSpy>
#include <QSpinBox>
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
        click(dialog, "swapSides");
        goToPage(dialog, 1);
        pick(dialog, "preset", 2);
        goToPage(dialog, 2);
        pick(dialog, "theme", 2);
        click(dialog, "animation");
        type(dialog, "pause", "0.1");
        type(dialog, "thinkingTime", "2.5");
        Settings chosen{{5, 5, 4},
                        {{{{PlayerKind::Computer, Level::Medium}, {.name = "<b>R&D"}}}},
                        true,
                        {100ms, 2500ms},
                        ThemeChoice::Dark,
                        Language::English,
                        false};
        chosen.otherGames[keyOf(Rules())] = {};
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
        QCOMPARE(app.board(), "x..../...../...../...../.....");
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
        app.choosePlayer(Mark::O, "Easy");
        QCOMPARE(app.label("nameO"), "Computer");
    }

    static void settingsKeepsTheKeysWhenAnotherWindowIsClicked()
    {
        App app;
        auto* statistics = app.open<StatisticsWindow>("statistics");
        auto* dialog = app.open<SettingsDialog>("settings");
        QSignalSpy focusMoved(qApp, &QApplication::focusWindowChanged);
        statistics->windowHandle()->requestActivate();
        QTRY_VERIFY(!focusMoved.isEmpty());
        QTRY_COMPARE(QApplication::focusWindow(), dialog->windowHandle());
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

    static void aCustomBoardStaysWithinTheLimits()
    {
        App app;
        auto* dialog = app.open<SettingsDialog>("settings");
        goToPage(dialog, 1);
        QCOMPARE(find<QSpinBox>(dialog, "lineLength")->maximum(), 3);
        type(dialog, "width", "19");
        type(dialog, "lineLength", "6");
        type(dialog, "height", "12");
        QCOMPARE(find<QComboBox>(dialog, "preset")->currentText(), "Custom");
        press(Qt::Key_Return);
        QCOMPARE(app.session().settings().rules, (Rules{19, 12, 6}));
        QCOMPARE(find<QAbstractButton>(app.window(), "typeO")->text(), "Strongest");
        QVERIFY(isShown(app.window(), "s12"));
    }

    static void languageSwitchesAtOnce_data()
    {
        QTest::addColumn<Language>("language");
        QTest::addColumn<QString>("status");
        QTest::addColumn<QString>("statistics");
        QTest::addColumn<QString>("cancel");
        QTest::newRow("Spanish") << Language::Spanish << "Tu turno" << "Estadísticas" << "Cancelar";
        QTest::newRow("Chinese") << Language::Chinese << "轮到你了" << "统计" << "取消";
    }
    static void languageSwitchesAtOnce()
    {
        QFETCH(Language, language);
        QFETCH(QString, status);
        QFETCH(QString, statistics);
        QFETCH(QString, cancel);
        App app;
        auto* open = app.open<StatisticsWindow>("statistics");
        auto* dialog = app.open<SettingsDialog>("settings");
        goToPage(dialog, 2);
        pick(dialog, "language", static_cast<int>(language));
        clickButton(dialog, "OK");
        QTRY_COMPARE(app.status(), status);
        QTRY_COMPARE(open->windowTitle(), statistics);
        clickButton(app.open<SettingsDialog>("settings"), cancel); // one of Qt's own texts
    }
};

TTT_SUITE("settings", TestSettings)
#include "test_settings.moc"
