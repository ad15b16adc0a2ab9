#include "ui/window/side_windows.h"

#include "ui/checker/checker_window.h"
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

QWidget* SideWindows::open(const QString& name, const std::function<QWidget*()>& make)
{
    for (QWidget* window : m_mainWindow->findChildren<QWidget*>(name, Qt::FindDirectChildrenOnly)) {
        if (window->isVisible()) {
            window->raise();
            window->activateWindow();
            return window;
        }
    }
    QWidget* window = make();
    window->setObjectName(name);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->show();
    return window;
}

void SideWindows::setShownGame(const Game& game)
{
    if (std::exchange(m_shown, game) != game)
        emit shownGameChanged(game);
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

ExplorerWindow* SideWindows::openExplorer()
{
    return static_cast<ExplorerWindow*>(open("explorerWindow", [this] {
        auto* window = new ExplorerWindow(m_mainWindow, m_session.defaults().explorerVisited);
        window->setAnimated(m_session.defaults().animation);
        window->setGame(m_shown);
        connect(this, &SideWindows::shownGameChanged, window, &ExplorerWindow::setGame);
        connect(&m_session, &Session::settingsChanged, window,
                [window](const Settings& settings) { window->setAnimated(settings.animation); });
        connect(window, &ExplorerWindow::courseVisited, this, [this] {
            m_session.changeSettings([](Settings& settings) { settings.explorerVisited = true; });
        });
        return window;
    }));
}

void SideWindows::explore(const Position& position)
{
    openExplorer()->explore(position);
}

CheckerWindow* SideWindows::openChecker()
{
    return static_cast<CheckerWindow*>(open("checkerWindow", [this] {
        auto* window = new CheckerWindow(m_mainWindow, m_session.defaults().python);
        connect(window, &CheckerWindow::exploreRequested, this, &SideWindows::explore);
        connect(window, &CheckerWindow::playRequested, this, &SideWindows::playAgainst);
        connect(window, &CheckerWindow::pythonChanged, this, [this](const QString& python) {
            m_session.changeSettings([&](Settings& settings) { settings.python = python; });
        });
        return window;
    }));
}

void SideWindows::checkProgram(const QString& path)
{
    openChecker()->checkFile(path);
}

void SideWindows::playAgainst(const Player& program, Mark programsSide, const Position& start)
{
    Lineup lineup;
    lineup.players[programsSide] = program;
    lineup.players[opponent(programsSide)] = {PlayerKind::Human};
    m_session.open({Game(start), lineup});
    m_mainWindow->activateWindow();
    m_mainWindow->raise();
}

} // namespace ttt
