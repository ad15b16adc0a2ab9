#pragma once

#include "model/session.h"

#include <QMainWindow>

namespace ttt {

class CloseGuard;
class Commands;
class FileExchange;
class SideWindows;
class Stage;

/// Connects the menus to the session, the stage and the other windows. It holds no state.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Starts `session`, which outlives the window.
    explicit MainWindow(Session& session);

    void openFile(const QString& path);

protected:
    void closeEvent(QCloseEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void layOut();
    void connectGameCommands();
    void connectFileCommands();
    void connectWindowCommands();
    void applySettings(const Settings& settings);
    void showTitle();
    void askToResetScore();

    Session& m_session;
    Commands* m_commands;
    FileExchange* m_files;
    SideWindows* m_windows;
    Stage* m_stage;
    CloseGuard* m_closeGuard;
};

/// Applies the theme and language. Done before any widget exists, it saves restyling them all.
void applyToApplication(const Settings& settings);

} // namespace ttt
