#pragma once

#include "model/session.h"

#include <QObject>
#include <QWidget>

namespace ttt {

/// Opens the windows that wait behind the menus, and connects them to the session.
/// A window that is already open comes to the front instead.
class SideWindows : public QObject {
    Q_OBJECT

public:
    SideWindows(Session& session, QWidget* mainWindow);

    /// `make` is called only if no window of that `name` is open.
    void open(const QString& name, const std::function<QWidget*()>& make);

public slots:
    /// The game on the board, which the explorer follows.
    void setShownGame(const ttt::Game& game);
    void openSettings();
    void openStatistics();
    void openExplorer();

signals:
    void replayRequested(const ttt::GameRecord& record);
    void noted(const QString& sentence);
    void shownGameChanged(const ttt::Game& game);

private:
    Session& m_session;
    QWidget* m_mainWindow;
    Rules m_shownRules;
    Game m_explorable; ///< The game on the board, or the classic one if the explorer cannot show
                       ///< that.
};

} // namespace ttt
