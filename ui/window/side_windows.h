#pragma once

#include "model/session.h"

#include <QObject>
#include <QWidget>

namespace ttt {

class ReviewWindow;

/// Opens the windows that wait behind the menus, and connects them to the session.
/// A window that is already open comes to the front instead.
class SideWindows : public QObject {
    Q_OBJECT

public:
    SideWindows(Session& session, QWidget* mainWindow);

public slots:
    void openSettings();
    void openStatistics();
    void openReview(const ttt::GameRecord& record);
    void reviewCurrentGame();
    void openPractice();
    void openSetUp();
    void openExplorer();

private:
    template <typename Window>
    bool raiseExisting() const;
    ReviewWindow* newReview(const GameRecord& record);

    Session& m_session;
    QWidget* m_mainWindow;
};

} // namespace ttt
