#pragma once

#include "ui/window/main_window.h"

#include <QPointer>

namespace ttt {

class CheckerWindow;
class ExplorerWindow;

/// Answers the main window's requests for the explorer, the checker and a program to play against.
/// The main window knows nothing of it.
class Classroom : public QObject {
    Q_OBJECT

public:
    /// It lives as long as `mainWindow`.
    Classroom(Session& session, MainWindow& mainWindow);

private:
    ExplorerWindow* openExplorer();
    void explore(const Position& position);
    CheckerWindow* openChecker();
    void chooseProgram();
    void playAgainst(const Player& program, Mark programsSide, const Position& start);

    Session& m_session;
    MainWindow* m_mainWindow;
    /// It would cover the board, so it is hidden for a game, and comes back as it was.
    QPointer<QWidget> m_hiddenChecker;
};

} // namespace ttt
