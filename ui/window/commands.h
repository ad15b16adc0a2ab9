#pragma once

#include "ui/game/activity.h"

#include <QAction>

#include <map>

class QMainWindow;

namespace ttt {

/// Everything the main window offers, in its menus or by a key alone.
enum class Command {
    NewGame,
    ChooseGame,
    BringBack,
    Open,
    Save,
    ExportPicture,
    CopyPosition,
    CopyDrawing,
    CopyPythonList,
    CopyMoves,
    Paste,
    History,
    Settings,
    Quit,
    Undo,
    Redo,
    MoveNow,
    Pause,
    Step,
    Resign,
    TypeMove,
    SpeakBoard,
    SpeakLastMove,
    Hint,
    ShowValues,
    Review,
    ReviewFile,
    Practice,
    SetUp,
    Explorer,
    Checker,
    PlayProgram,
    NumberMoves,
    Sound,
    FullScreen,
    HowToPlay,
    Shortcuts,
    About
};

/// The commands that go to whichever activity has the board.
inline constexpr auto requestCommands =
    std::to_array<std::pair<Command, Request>>({{Command::Undo, Request::Undo},
                                                {Command::Redo, Request::Redo},
                                                {Command::Hint, Request::Hint},
                                                {Command::MoveNow, Request::MoveNow},
                                                {Command::Pause, Request::Pause},
                                                {Command::Step, Request::Step},
                                                {Command::Resign, Request::Resign}});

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
    /// Enables what is possible now. What seldom applies is shown only then.
    void setScene(const ttt::Scene& scene);

private:
    void makeMenus(QMainWindow* window);
    void makeToolBar(QMainWindow* window);

    std::map<Command, QAction*> m_actions;
};

} // namespace ttt
