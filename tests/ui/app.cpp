#include "tests/ui/app.h"

#include "model/language.h"
#include "rules/game_text.h"
#include "ui/board/board_widget.h"
#include "ui/classroom/classroom.h"
#include "ui/common/live_text.h"
#include "ui/settings/settings_dialog.h"
#include "ui/theme/theme.h"

#include <QApplication>
#include <QComboBox>

namespace ttt::testing {

bool isShown(const QWidget* window, const QString& name)
{
    return std::ranges::any_of(window->findChildren<QWidget*>(name), &QWidget::isVisible);
}

void click(QWidget* widget)
{
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    // Near the leading edge, where a check box has its box.
    QTest::mouseClick(widget, Qt::LeftButton, {},
                      {std::min(8, widget->width() / 2), widget->height() / 2});
}

void click(const QWidget* window, const QString& names)
{
    for (const QString& name : names.split(' '))
        click(find<QAbstractButton>(window, name));
}

void clickButton(const QWidget* window, const QString& text)
{
    for (QAbstractButton* button : window->findChildren<QAbstractButton*>()) {
        if (button->isVisible() && withoutMnemonic(button->text()) == text) {
            click(button);
            return;
        }
    }
    throw std::runtime_error("no button " + text.toStdString());
}

QString labelText(const QWidget* window, const QString& name)
{
    return window->findChild<QLabel*>(name)->text();
}

QString boardOf(const QWidget* window)
{
    QString text;
    for (const QAbstractButton* cell :
         find<BoardWidget>(window)->findChildren<QAbstractButton*>()) {
        const QStringList parts = cell->accessibleName().split(", ");
        if (parts[0].startsWith('a') && !text.isEmpty())
            text += '/';
        text += parts[1] == "X" || parts[1] == "O" ? parts[1].toLower() : ".";
    }
    return text;
}

void activate(QWidget* window)
{
    window->activateWindow();
    // qWaitForWindowActive() is content with the window's parent being active.
    if (!QTest::qWaitFor([window] { return QApplication::activeWindow() == window; }, 60'000))
        throw std::runtime_error("the window did not become active");
}

void press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(static_cast<QWidget*>(nullptr), key, modifiers);
}

void tabTo(const QString& name)
{
    for (int presses = 0; QApplication::focusWidget()->objectName() != name; ++presses) {
        if (presses == 40)
            throw std::runtime_error("Tab never reaches " + name.toStdString());
        press(Qt::Key_Tab);
    }
}

QWidgetList visibleWindows()
{
    QWidgetList windows = QApplication::topLevelWidgets();
    windows.removeIf([](const QWidget* window) { return !window->isVisible(); });
    return windows;
}

App::App(const Settings& settings, PlayerFactory makePlayer) : m_makePlayer(std::move(makePlayer))
{
    JsonStore store(path("settings.json"), settingsFormat, {});
    store.set(toJson(settings));
    store.save();
    restart();
}

void App::restart()
{
    quit();
    m_session.emplace(Folders{m_folder.path(), m_folder.path()}, 1, m_makePlayer);
    useLanguageOf(QLocale(m_session->settings().language));
    applyTheme(m_session->settings().theme);
    m_window.emplace(*m_session);
    new Classroom(*m_session, *m_window);
    m_window->show();
    activate(window());
    settle(*m_session);
}

void App::quit()
{
    if (m_window) {
        settle(*m_session);
        m_window->close();
    }
    m_window.reset();
    setApplicationZoom(1);
    m_session.reset();
}

void App::choose(const QString& action)
{
    window()->findChild<QAction*>(action)->trigger();
}

void App::choosePlayer(Mark side, std::optional<Level> level)
{
    const QString mark = GameText::mark(side);
    click("player" + mark);
    auto* dialog = find<SettingsDialog>(window());
    find<QComboBox>(dialog, "kind" + mark)->setCurrentIndex(level ? 1 : 0);
    if (level)
        find<QComboBox>(dialog, "level" + mark)->setCurrentIndex(static_cast<int>(*level));
    clickButton(dialog, "OK");
    activate(window());
}

void App::toggleStones()
{
    auto* dialog = open<SettingsDialog>("settings");
    dialog->findChild<QAbstractButton*>("stones")->click();
    dialog->accept();
    activate(window());
}

QString App::score()
{
    settle(*m_session);
    return labelText(window(), "winsX") + ' ' + labelText(window(), "draws") + ' ' +
           labelText(window(), "winsO");
}

} // namespace ttt::testing
