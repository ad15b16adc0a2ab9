#pragma once

#include "model/session.h"

#include <QMainWindow>

namespace ttt {

class Commands;
class FileExchange;
class GameView;
class SideWindows;

/// Puts the parts of the first screen together and connects them to a session. It holds no state.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Starts `session`, which outlives the window.
    explicit MainWindow(Session& session);

    void openFile(const QString& path);

protected:
    void closeEvent(QCloseEvent* event) override;

private:
    void layOut();
    void connectGameCommands();
    void connectWindowCommands();
    void applySettings(const Settings& settings);
    void showTitle();
    void changeSettings(const std::function<void(Settings&)>& change);
    void askToResetScore();

    Session& m_session;
    Commands* m_commands;
    FileExchange* m_files;
    SideWindows* m_windows;
    GameView* m_view;
};

/// Applies the theme and language. Done before any widget exists, it saves restyling them all.
void applyToApplication(const Settings& settings);

} // namespace ttt
