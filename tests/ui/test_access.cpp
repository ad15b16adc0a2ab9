// What every window owes to people who use no mouse, see little, or read another language.

#include "tests/ui/app.h"
#include "ui/settings/settings_dialog.h"
#include "ui/theme/theme.h"

#include <QAbstractSpinBox>
#include <QAccessible>
#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QMenuBar>
#include <QScopeGuard>

#include <cmath>

using namespace ttt;
using namespace ttt::testing;

namespace {

/// As WCAG 2 defines it.
double contrast(const QColor& first, const QColor& second)
{
    const auto luminance = [](const QColor& colour) {
        const auto linear = [](double c) {
            return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF());
    };
    const double ratio = (luminance(first) + 0.05) / (luminance(second) + 0.05);
    return std::max(ratio, 1 / ratio);
}

/// Plays a game, so that every screen has something to show, and opens the one that `screen`
/// names: by its commands, and after a colon the buttons to click. Returns its window.
QWidget* openScreen(App& app, const QString& screen)
{
    app.click("b2 b1 a1 c3 a3 a2 c1");
    settle(app.session());
    if (const QString command = screen.section(':', 0, 0); !command.isEmpty())
        app.choose(command);
    if (screen.contains(':'))
        app.click(screen.section(':', 1));
    settle(app.session());

    QWidgetList windows = visibleWindows();
    windows.removeAll(app.window());
    QWidget* window = windows.value(0, app.window());
    activate(window);
    return window;
}

const QStringList screens{"",
                          "chooseGame",
                          "chooseGame:custom.options wholeGame",
                          "review",
                          "review:next retry",
                          "practice",
                          "setUp",
                          "history",
                          "settings",
                          "explorer",
                          "howToPlay",
                          "shortcuts",
                          "about",
                          "checker"};

void addScreenRows()
{
    QTest::addColumn<QString>("screen");
    for (const QString& screen : screens)
        QTest::newRow(qPrintable("the game, " + screen)) << screen;
}

/// The widgets that a player operates, leaving out the inner parts of Qt's own.
QWidgetList controlsOf(const QWidget* window)
{
    QWidgetList controls = window->findChildren<QWidget*>();
    controls.removeIf([&](const QWidget* widget) {
        const bool operable =
            widget->focusPolicy() != Qt::NoFocus || qobject_cast<const QAbstractButton*>(widget);
        const QWidget* parent = widget->parentWidget();
        const bool inner = widget->objectName().startsWith("qt_") || parent->inherits("QTabBar") ||
                           parent->inherits("QTableView") || parent->inherits("QComboBox") ||
                           widget->focusProxy();
        const bool compound = widget->inherits("QAbstractSpinBox");
        return !operable || (inner && !compound) || widget->window() != window;
    });
    return controls;
}

QByteArray describe(const QWidget* widget)
{
    return QString("%1 “%2” in %3")
        .arg(widget->metaObject()->className(), widget->objectName(),
             widget->window()->metaObject()->className())
        .toUtf8();
}

void addLanguageRows()
{
    QTest::addColumn<Settings>("settings");
    for (const auto& [name, language] :
         {std::pair("English", "en"), std::pair("Spanish", "es"), std::pair("Chinese", "zh_cn")}) {
        Settings settings = quickSettings(human, human);
        settings.language = language;
        QTest::newRow(name) << settings;
    }
}

/// A label or button that is cut short, or reaches out of the window. Empty if there is none.
QByteArray firstMisfitIn(const QWidget* window)
{
    for (const QWidget* child : window->findChildren<QWidget*>()) {
        if (!child->isVisible() || child->window() != window ||
            !(child->inherits("QLabel") || child->inherits("QPushButton")))
            continue;
        const int needed = child->hasHeightForWidth() ? child->heightForWidth(child->width())
                                                      : child->minimumSizeHint().height();
        if (child->height() < needed || child->width() < child->minimumSizeHint().width() ||
            child->mapTo(window, child->rect().topRight()).x() >= window->width())
            return describe(child) + ": " + child->property("text").toString().toUtf8();
    }
    return {};
}

} // namespace

class TestAccess : public QObject {
    Q_OBJECT

private slots:
    static void everyControlHasAName_data() { addScreenRows(); }
    static void everyControlHasAName()
    {
        QFETCH(QString, screen);
        App app(quickSettings(human, human));
        const QWidget* window = openScreen(app, screen);
        QVERIFY2(!window->windowTitle().isEmpty(), describe(window));
        for (QWidget* control : controlsOf(window)) {
            // On Linux a combo box gives its current text as its name, which is no label.
            const QString name =
                qobject_cast<QComboBox*>(control)
                    ? control->accessibleName()
                    : QAccessible::queryAccessibleInterface(control)->text(QAccessible::Name);
            QVERIFY2(!name.isEmpty(), describe(control));
        }
    }

    static void tabReachesEveryControlAndEscapeLeaves_data() { addScreenRows(); }
    static void tabReachesEveryControlAndEscapeLeaves()
    {
        QFETCH(QString, screen);
        App app(quickSettings(human, human));
        const QWidget* window = openScreen(app, screen);
        const auto firstUnreached = [window] {
            QSet<const QWidget*> reached;
            for (int presses = 0; presses < 200; ++presses) {
                press(Qt::Key_Tab);
                reached << QApplication::focusWidget();
            }
            for (const QWidget* control : controlsOf(window)) {
                // Arrows move among cells and exclusive buttons, and the tool bar repeats the
                // menus.
                const auto* button = qobject_cast<const QAbstractButton*>(control);
                const bool otherKeys = control->parent()->inherits("ttt::BoardWidget") ||
                                       control->parent()->inherits("QToolBar") ||
                                       (button && (button->autoExclusive() || button->group()));
                if (control->isVisible() && control->isEnabled() && !otherKeys &&
                    !reached.contains(control))
                    return describe(control);
            }
            return QByteArray();
        };
        // A worker's result may add a control meanwhile.
        QTRY_COMPARE(firstUnreached(), QByteArray());
        press(Qt::Key_Escape);
        QCOMPARE(visibleWindows().size(), 1);
        QVERIFY(isShown(app.window(), "playAgain"));
    }

    static void playChangeSidesAndReviewByKeysAlone()
    {
        App app;
        press(Qt::Key_Comma, Qt::ControlModifier);
        activate(find<SettingsDialog>(app.window()));
        tabTo("kindX");
        press(Qt::Key_Down);
        tabTo("kindO");
        press(Qt::Key_Up);
        press(Qt::Key_Return);
        activate(app.window());

        for (const auto& keys :
             {QList{Qt::Key_Down, Qt::Key_Return}, QList{Qt::Key_Left, Qt::Key_Space}}) {
            QTRY_COMPARE(app.status(), "Your turn");
            for (const Qt::Key key : keys)
                press(key);
        }
        QTRY_COMPARE(app.board(), "xxx/.../oo.");

        tabTo("reviewGame");
        press(Qt::Key_Return);
        const QWidget* review = app.window();
        QTRY_VERIFY(labelText(review, "summary").contains("turning point was move 4"));
        press(Qt::Key_Left);
        QCOMPARE(boardOf(review), "xx./.../.o.");
        press(Qt::Key_Right);
        press(Qt::Key_Down);
        QCOMPARE(labelText(review, "explanation"), "c1 completes a line.");
        press(Qt::Key_Escape);
        press(Qt::Key_N, Qt::ControlModifier);
        QTRY_COMPARE(app.board(), "x../.../...");
    }

    static void contrastIsEnough_data()
    {
        QTest::addColumn<Theme>("theme");
        QTest::addColumn<double>("forText");
        QTest::newRow("light") << Theme::light() << 4.5;
        QTest::newRow("dark") << Theme::dark() << 4.5;
        QTest::newRow("high contrast") << Theme::highContrast() << 7.0;
    }
    static void contrastIsEnough()
    {
        QFETCH(Theme, theme);
        QFETCH(double, forText);
        for (const QColor& behind : {theme.window, theme.surface, theme.tint(theme.x),
                                     theme.tint(theme.o), theme.tint(theme.bad)}) {
            for (const QColor& text :
                 {theme.text, theme.mutedText, theme.x, theme.oText, theme.good, theme.bad})
                QVERIFY2(contrast(text, behind) >= forText,
                         qPrintable(text.name() + " on " + behind.name()));
            QVERIFY(contrast(theme.o, behind) >= 3);
        }
        QVERIFY(contrast(theme.grid, theme.surface) >= 3);
        const QPalette palette = theme.palette();
        QVERIFY(contrast(palette.highlightedText().color(), palette.highlight().color()) >=
                forText);
    }

    static void doubledTextFitsASmallScreen_data() { addLanguageRows(); }
    static void doubledTextFitsASmallScreen()
    {
        QFETCH(Settings, settings);
        const auto restore =
            qScopeGuard([normal = QApplication::font()] { QApplication::setFont(normal); });
        QFont doubled = QApplication::font();
        doubled.setPixelSize(24); // twice 9 points at 96 dots an inch
        QApplication::setFont(doubled);

        const QSize room(1024, 570); // 600 less a title bar
        for (const QString& screen : screens) {
            App app(settings);
            QWidget* window = openScreen(app, screen);
            window->resize(room);
            settle(app.session());
            for (int pass = 0; pass < 10; ++pass) // each nested layout takes one
                QCoreApplication::processEvents();
            QTRY_COMPARE(firstMisfitIn(window), QByteArray());
            QVERIFY2(window->size() == room, describe(window) + screen.toUtf8() +
                                                 QDebug::toString(window->size()).toUtf8());
        }
    }

    static void noMenuRepeatsAnAccessKey_data() { addLanguageRows(); }
    static void noMenuRepeatsAnAccessKey()
    {
        QFETCH(Settings, settings);
        App app(settings);
        QList<QList<QAction*>> menus{app.window()->menuBar()->actions()};
        for (const QAction* title : app.window()->menuBar()->actions())
            menus << title->menu()->actions();
        for (const QList<QAction*>& entries : std::as_const(menus)) {
            QSet<QChar> keys;
            for (const QAction* entry : entries) {
                const QString text = entry->text();
                if (entry->isSeparator())
                    continue;
                const QChar key = text.at(text.indexOf('&') + 1).toLower();
                QVERIFY2(text.contains('&') && !keys.contains(key), qPrintable(text));
                keys << key;
            }
        }
    }

    static void rightToLeftMirrorsTheWindowButNotTheBoard()
    {
        const auto restore = qScopeGuard([] { QApplication::setLayoutDirection(Qt::LeftToRight); });
        QApplication::setLayoutDirection(Qt::RightToLeft);
        App app(quickSettings(human, human));
        const auto left = [&](const char* name) {
            return find(app.window(), name)->mapTo(app.window(), QPoint()).x();
        };
        QVERIFY(left("a1") > left("winsO"));
        QVERIFY(left("a1") < left("c1"));
        press(Qt::Key_Left);
        press(Qt::Key_Return);
        QCOMPARE(app.board(), ".../x../...");
        const QWidget* cell = find(app.window(), "a2");
        const QPoint centre = cell->mapTo(app.window(), cell->rect().center());
        QTRY_COMPARE(app.window()->grab().toImage().pixelColor(centre), Theme::current().x);
    }
};

TTT_SUITE("access", TestAccess)
#include "test_access.moc"
