#pragma once

#include "model/session.h"

#include <QObject>
#include <QWidget>

namespace ttt {

class CheckerWindow;
class ExplorerWindow;

/// Opens the windows that wait behind the menus, and connects them to the session.
/// A window that is already open comes to the front instead.
class SideWindows : public QObject {
    Q_OBJECT

public:
    SideWindows(Session& session, QWidget* mainWindow);

    /// `make` is called only if no window of that `name` is open.
    QWidget* open(const QString& name, const std::function<QWidget*()>& make);

public slots:
    /// The game on the board, which the explorer follows.
    void setShownGame(const ttt::Game& game);
    void openSettings();
    void openStatistics();
    ttt::ExplorerWindow* openExplorer();
    void explore(const ttt::Position& position);
    ttt::CheckerWindow* openChecker();
    void checkProgram(const QString& path);

signals:
    void replayRequested(const ttt::GameRecord& record);
    void shownGameChanged(const ttt::Game& game);

private:
    void playAgainst(const Player& program, Mark programsSide, const Position& start);

    Session& m_session;
    QWidget* m_mainWindow;
    Game m_shown;
};

} // namespace ttt
