#pragma once

// The real main window on a real session in a temporary folder, driven as a player drives it.

#include "tests/support/players.h"
#include "tests/support/suite.h"
#include "ui/window/main_window.h"

#include <QAbstractButton>
#include <QLabel>
#include <QTemporaryDir>

// Qt waits for 5 s, which is too little on a busy machine.
#undef QTRY_COMPARE
#undef QTRY_VERIFY
#undef QTRY_VERIFY2
#define QTRY_COMPARE(actual, expected) QTRY_COMPARE_WITH_TIMEOUT(actual, expected, 60000)
#define QTRY_VERIFY(condition) QTRY_VERIFY_WITH_TIMEOUT(condition, 60000)
#define QTRY_VERIFY2(condition, message) QTRY_VERIFY2_WITH_TIMEOUT(condition, message, 60000)

namespace ttt::testing {

/// The visible child of that type, with that name if one is given. Throws if there is none.
template <typename Widget = QWidget>
Widget* find(const QWidget* window, const QString& name = {})
{
    for (Widget* widget : window->findChildren<Widget*>(name)) {
        if (widget->isVisible() && (widget->isWindow() || widget->window() == window->window()))
            return widget;
    }
    throw std::runtime_error(std::string("no visible ") + Widget::staticMetaObject.className() +
                             ' ' + name.toStdString());
}

bool isShown(const QWidget* window, const QString& name);
void click(QWidget* widget);
/// Clicks each of the named buttons or cells in turn: "b2 a1".
void click(const QWidget* window, const QString& names);
/// Clicks the visible button with that text, mnemonic aside.
void clickButton(const QWidget* window, const QString& text);
QString labelText(const QWidget* window, const QString& name);
/// The position, as the cells' accessible names give it.
QString boardOf(const QWidget* window);
/// Makes `window` the one that keys go to.
void activate(QWidget* window);
/// Sends a key to whichever widget has the focus, as the keyboard does.
void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
/// Presses Tab until the named control has the focus. Throws if it never does.
void tabTo(const QString& name);
QWidgetList visibleWindows();

class App {
public:
    explicit App(const Settings& settings = quickSettings(),
                 PlayerFactory makePlayer = firstFreeCell);

    /// Closes the window and opens a new one on the same data.
    void restart();
    void quit();

    MainWindow* window() { return &*m_window; }
    Session& session() { return *m_session; }
    QString path(const QString& name) const { return m_folder.filePath(name); }

    void click(const QString& names) { testing::click(window(), names); }
    /// Chooses a menu entry by its action's name.
    void choose(const QString& action);
    /// Chooses a menu entry and returns the window that it opens, activated.
    template <typename Window>
    Window* open(const QString& action)
    {
        choose(action);
        auto* opened = find<Window>(window());
        activate(opened);
        return opened;
    }
    /// In the form that a click on that side's card opens. With no level, a human.
    void choosePlayer(Mark side, std::optional<Level> level);
    void toggleStones();

    QString board() { return boardOf(window()); }
    QString label(const QString& name) { return find<QLabel>(window(), name)->text(); }
    QString status() { return labelText(window(), "status"); }
    /// X's wins, the draws and O's wins: "1 0 2".
    QString score();

private:
    QTemporaryDir m_folder;
    PlayerFactory m_makePlayer;
    std::optional<Session> m_session;
    std::optional<MainWindow> m_window;
};

} // namespace ttt::testing
