#pragma once

#include "model/game_state.h"

#include <QAction>

#include <map>

class QMainWindow;
class QMenu;

namespace ttt {

/// Everything the main window offers in its menus.
enum class Command {
    NewGame,
    Open,
    Save,
    ExportPicture,
    CopyPosition,
    CopyMoves,
    Paste,
    Statistics,
    ResetScore,
    Settings,
    Quit,
    Undo,
    Redo,
    MoveNow,
    Pause,
    Step,
    Hint,
    ShowValues,
    Review,
    ReviewFile,
    Practice,
    SetUp,
    Explorer,
    SystemTheme,
    LightTheme,
    DarkTheme,
    HighContrastTheme,
    FullScreen,
    HowToPlay,
    Shortcuts,
    About
};

/// The main window's actions, with their texts, shortcuts, menus and tool bar.
/// What each one does is connected elsewhere.
class Commands : public QObject {
    Q_OBJECT

public:
    explicit Commands(QMainWindow* window);

    QAction* operator[](Command command) const { return m_actions.at(command); }
    /// Connects a command to what it does.
    template <typename Receiver, typename Slot>
    void on(Command command, const Receiver* receiver, Slot slot) const
    {
        connect(m_actions.at(command), &QAction::triggered, receiver, slot);
    }
    /// In menu order.
    QList<QAction*> all() const;

public slots:
    /// Enables what is possible now.
    void setState(const ttt::GameState& state);

private:
    void makeMenus(QMainWindow* window);
    void makeToolBar(QMainWindow* window);
    void setTexts();

    std::map<Command, QAction*> m_actions;
    QMenu* m_learnMenu = nullptr;
};

} // namespace ttt
