#pragma once

#include "model/session.h"

#include <QMainWindow>

namespace ttt {

class CloseGuard;
class Commands;
class FileExchange;
class NoticeBar;
class SettingsDialog;
class Stage;
struct Scene;

/// Connects the menus to the session, the stage and the other windows. The classroom's windows it
/// only asks for, by signal.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// Starts `session`, which outlives the window.
    explicit MainWindow(Session& session);

    /// What the board shows, which need not be the game being played.
    const Game& shownGame() const { return m_shownGame; }
    void openFile(const QString& path);
    /// Comes to the front, with the game being played on the board.
    void showGame();
    /// For a second start of the program, with the file that it was to open, if any.
    void comeToFront(const QString& file);
    void showNote(const QString& sentence);

signals:
    void shownGameChanged(const ttt::Game& game);
    void explorerRequested();
    void exploreRequested(const ttt::Position& position);
    void checkerRequested();
    void programOpened(const QString& path);
    void programRequested();

protected:
    void closeEvent(QCloseEvent* event) override;
    bool event(QEvent* event) override;

private:
    void connectNotices();
    void connectGameCommands();
    void connectFileCommands();
    void connectWindowCommands();
    void applySettings(const Settings& settings);
    void followScene(const Scene& scene);
    void showTitle();
    void fitTextToWindow();
    SettingsDialog* openSettings();

    Session& m_session;
    Commands* m_commands;
    FileExchange* m_files;
    NoticeBar* m_notices;
    Stage* m_stage;
    CloseGuard* m_closeGuard;
    Game m_shownGame;
    bool m_isBlocked = false; ///< By a dialog.
    bool m_isBehind = false;  ///< Another window has become the active one.
};

} // namespace ttt
