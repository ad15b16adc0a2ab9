#include "ui/window/side_windows.h"

#include "text/game_text.h"
#include "ui/explorer/explorer_window.h"
#include "ui/settings/settings_dialog.h"
#include "ui/statistics/statistics_window.h"

#include <QApplication>
#include <QWindow>

namespace ttt {

SideWindows::SideWindows(Session& session, QWidget* mainWindow)
    : QObject(mainWindow), m_session(session), m_mainWindow(mainWindow)
{
    // A window manager may focus a window that a dialog blocks, and keys would then go nowhere.
    connect(qApp, &QApplication::focusWindowChanged, this, [](const QWindow* focused) {
        QWindow* modal = QApplication::modalWindow();
        if (modal && focused && focused != modal && !modal->isAncestorOf(focused) &&
            focused->transientParent() == modal->transientParent()) {
            modal->raise();
            modal->requestActivate();
        }
    });
}

void SideWindows::open(const QString& name, const std::function<QWidget*()>& make)
{
    for (QWidget* window : m_mainWindow->findChildren<QWidget*>(name, Qt::FindDirectChildrenOnly)) {
        if (window->isVisible()) {
            window->raise();
            window->activateWindow();
            return;
        }
    }
    QWidget* window = make();
    window->setObjectName(name);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
}

void SideWindows::setShownGame(const Game& game)
{
    m_shownRules = game.rules();
    const Game explorable = game.start().tools().explorer ? game : Game();
    if (std::exchange(m_explorable, explorable) != explorable)
        emit shownGameChanged(explorable);
}

void SideWindows::openSettings()
{
    auto* dialog = new SettingsDialog(m_session.settings(), m_mainWindow);
    connect(dialog, &SettingsDialog::settingsChosen, &m_session, &Session::setSettings);
    dialog->open();
}

void SideWindows::openStatistics()
{
    open("statisticsWindow", [this] {
        auto* window = new StatisticsWindow(m_session.storage(), m_mainWindow);
        connect(window, &StatisticsWindow::replayRequested, this, &SideWindows::replayRequested);
        if (const auto& history = m_session.history())
            window->setHistory(*history);
        return window;
    });
}

void SideWindows::openExplorer()
{
    if (m_shownRules != m_explorable.rules())
        emit noted(tr("The explorer cannot show %1, so it shows the classic game.")
                       .arg(GameText::rules(m_shownRules)));
    open("explorerWindow", [this] {
        auto* window = new ExplorerWindow(m_mainWindow);
        window->setPosition(m_explorable.position());
        connect(this, &SideWindows::shownGameChanged, window,
                [window](const Game& game) { window->setPosition(game.position()); });
        return window;
    });
}

} // namespace ttt
