#include "ui/window/commands.h"

#include "ui/common/live_text.h"
#include "ui/theme/pictures.h"

#include <QEvent>
#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>

namespace ttt {

namespace {

struct CommandEntry {
    Command command;
    const char* name;
    QString text;
    QList<QKeySequence> keys{};
};

QList<QKeySequence> standardKeysOr(QKeySequence::StandardKey standard, const QKeySequence& key)
{
    QList<QKeySequence> keys = QKeySequence::keyBindings(standard);
    keys.removeAll(key);
    return QList{key} + keys;
}

std::vector<CommandEntry> commandEntries()
{
    using enum Command;
    const auto standard = &QKeySequence::keyBindings;
    const auto key = [](const char* text) { return QList{QKeySequence(text)}; };
    return {
        {NewGame, "newGame", Commands::tr("&New Game"), standard(QKeySequence::New)},
        {ChooseGame, "chooseGame", Commands::tr("C&hoose a Game…"), key("Ctrl+G")},
        {BringBack, "bringBack", Commands::tr("&Bring Back the Last Game"), key("Ctrl+B")},
        {Open, "open", Commands::tr("&Open…"), standard(QKeySequence::Open)},
        {Save, "save", Commands::tr("&Save As…"), standard(QKeySequence::Save)},
        {ExportPicture, "exportPicture", Commands::tr("&Export Picture…")},
        {CopyPosition, "copyPosition", Commands::tr("&Copy Position"),
         standard(QKeySequence::Copy)},
        {CopyDrawing, "copyDrawing", Commands::tr("Copy as &Drawing")},
        {CopyPythonList, "copyPythonList", Commands::tr("Copy as Python &List")},
        {CopyMoves, "copyMoves", Commands::tr("Copy &Moves"), key("Ctrl+Shift+C")},
        {Paste, "paste", Commands::tr("&Paste"), standard(QKeySequence::Paste)},
        {History, "history", Commands::tr("His&tory"), key("Ctrl+I")},
        {Settings, "settings", Commands::tr("Settin&gs…"),
         standardKeysOr(QKeySequence::Preferences, {"Ctrl+,"})},
        {Quit, "quit", Commands::tr("&Quit"), standardKeysOr(QKeySequence::Quit, {"Ctrl+Q"})},
        {Undo, "undo", Commands::tr("&Undo"), standard(QKeySequence::Undo)},
        {Redo, "redo", Commands::tr("&Redo"), standardKeysOr(QKeySequence::Redo, {"Ctrl+Y"})},
        {MoveNow, "moveNow", Commands::tr("&Move Now"), key("M")},
        {Pause, "pause", Commands::tr("&Pause"), key("P")},
        {Step, "step", Commands::tr("&Step"), key("S")},
        {Resign, "resign", Commands::tr("Resi&gn")},
        {TypeMove, "typeMove", Commands::tr("&Type a Move…"), key("T")},
        {SpeakBoard, "speakBoard", Commands::tr("Have the screen reader read the board"), key("B")},
        {SpeakLastMove, "speakLastMove", Commands::tr("Have the screen reader read the last move"),
         key("L")},
        {Hint, "hint", Commands::tr("&Hint"), key("H")},
        {ShowValues, "showValues", Commands::tr("Show Move &Values"), key("V")},
        {Review, "review", Commands::tr("&Review This Game"), key("Ctrl+R")},
        {ReviewFile, "reviewFile", Commands::tr("Review a Saved &Game…")},
        {Practice, "practice", Commands::tr("&Puzzles"), key("Ctrl+T")},
        {SetUp, "setUp", Commands::tr("&Set Up a Position"), key("Ctrl+U")},
        {Explorer, "explorer", Commands::tr("L&earn Minimax"), key("Ctrl+E")},
        {Checker, "checker", Commands::tr("Check &My Program")},
        {PlayProgram, "playProgram", Commands::tr("&Play Against a Program…")},
        {NumberMoves, "numberMoves", Commands::tr("&Number the Moves"), key("N")},
        {Sound, "sound", Commands::tr("S&ounds"), key("Ctrl+M")},
        {FullScreen, "fullScreen", Commands::tr("&Full Screen"),
         standardKeysOr(QKeySequence::FullScreen, {"F11"})},
        {HowToPlay, "howToPlay", Commands::tr("&How to Play"),
         standard(QKeySequence::HelpContents)},
        {Shortcuts, "shortcuts", Commands::tr("&Keyboard Shortcuts"), key("Ctrl+K")},
        {About, "about", Commands::tr("&About Tic-Tac-Toe")},
    };
}

/// Drops its buttons' texts when the window is too narrow for them: first those of Undo and Redo,
/// whose icons everyone knows, then all.
class FittingToolBar : public QToolBar {
public:
    explicit FittingToolBar(QList<QAction*> familiar) : m_familiar(std::move(familiar)) {}

protected:
    bool event(QEvent* event) override
    {
        if (event->type() == QEvent::Polish || event->type() == QEvent::FontChange)
            setIconSize(QSize(1, 1) * std::max(18, fontMetrics().height()));
        if (event->type() == QEvent::Resize || event->type() == QEvent::LayoutRequest) {
            const auto priority = fitsWithout({}) ? QAction::NormalPriority : QAction::LowPriority;
            for (QAction* action : std::as_const(m_familiar))
                action->setPriority(priority);
            setToolButtonStyle(fitsWithout(m_familiar) ? Qt::ToolButtonTextBesideIcon
                                                       : Qt::ToolButtonIconOnly);
        }
        return QToolBar::event(event);
    }

private:
    bool fitsWithout(const QList<QAction*>& textless) const
    {
        int needed = contentsMargins().left() + contentsMargins().right() + fontMetrics().height();
        for (QAction* action : actions()) {
            if (!action->icon().isNull())
                needed += iconSize().width() + 18;
            if (!textless.contains(action))
                needed += fontMetrics().horizontalAdvance(action->iconText() + "  ");
        }
        return needed <= width();
    }

    QList<QAction*> m_familiar;
};

} // namespace

Commands::Commands(QMainWindow* window) : QObject(window)
{
    for (const CommandEntry& entry : commandEntries()) {
        auto* action = new QAction(entry.text, this);
        action->setObjectName(entry.name);
        action->setShortcuts(entry.keys);
        action->setIconText(withoutMnemonic(entry.text));
        action->setToolTip(QString("%1 (%2)").arg(
            action->iconText(), action->shortcut().toString(QKeySequence::NativeText)));
        action->setIconVisibleInMenu(false);
        m_actions[entry.command] = action;
    }
    using enum Command;
    for (const Command toggle : {Pause, ShowValues, NumberMoves, Sound})
        m_actions[toggle]->setCheckable(true);
    m_actions[Settings]->setMenuRole(QAction::PreferencesRole);
    m_actions[Quit]->setMenuRole(QAction::QuitRole);
    m_actions[About]->setMenuRole(QAction::AboutRole);

    window->addActions({m_actions[SpeakBoard], m_actions[SpeakLastMove], m_actions[Sound]});
    makeMenus(window);
    makeToolBar(window);
    m_actions[NewGame]->setIconText(tr("New"));
}

QList<QAction*> Commands::all() const
{
    QList<QAction*> actions;
    for (const auto& [command, action] : m_actions)
        actions << action;
    return actions;
}

void Commands::setScene(const Scene& scene)
{
    using enum Command;
    const Game& game = scene.record.game;
    for (const auto& [command, request] : requestCommands) {
        const bool isPossible = scene.possible.contains(request);
        m_actions[command]->setEnabled(isPossible);
        m_actions[command]->setVisible(isPossible || command == Undo || command == Redo ||
                                       command == Hint);
    }
    m_actions[Pause]->setChecked(scene.paused);
    m_actions[TypeMove]->setVisible(scene.pointerMark.has_value());
    // With no move on the board to review, the menu offers a saved game instead.
    m_actions[Review]->setVisible(game.moveCount() > 0);
    m_actions[ReviewFile]->setVisible(game.moveCount() == 0);
    for (const Command needsABarePosition : {CopyDrawing, CopyPythonList})
        m_actions[needsABarePosition]->setEnabled(game.start().tools().setUp);
}

void Commands::makeMenus(QMainWindow* window)
{
    const auto addMenu = [&](const QString& title,
                             const std::vector<std::vector<Command>>& sections) {
        QMenu* menu = window->menuBar()->addMenu(title);
        for (const auto& section : sections) {
            if (!menu->isEmpty())
                menu->addSeparator();
            for (const Command command : section)
                menu->addAction(m_actions[command]);
        }
        return menu;
    };
    using enum Command;
    QMenu* game = addMenu(
        tr("&Game"),
        {{NewGame, ChooseGame, BringBack}, {Open, Save, Paste}, {History, Settings}, {Quit}});
    addMenu(tr("&Move"), {{Undo, Redo, TypeMove}, {MoveNow, Pause, Step}, {Resign}});
    addMenu(tr("&Learn"), {{Hint, ShowValues}, {Review, ReviewFile, Practice, SetUp}});
    addMenu(tr("&Classroom"), {{Explorer, Checker, PlayProgram}});
    addMenu(tr("&View"), {{NumberMoves, FullScreen}});
    addMenu(tr("&Help"), {{HowToPlay, Shortcuts, About}});

    auto* copy = new QMenu(tr("&Copy or Export"), game);
    for (const Command command :
         {CopyPosition, CopyMoves, CopyDrawing, CopyPythonList, ExportPicture})
        copy->addAction(m_actions[command]);
    game->insertMenu(m_actions[Paste], copy);
}

void Commands::makeToolBar(QMainWindow* window)
{
    auto* bar = new FittingToolBar({m_actions[Command::Undo], m_actions[Command::Redo]});
    bar->setMovable(false);
    bar->setContentsMargins(space::medium, space::tight, space::medium, 0);
    window->setContextMenuPolicy(Qt::NoContextMenu); // it would offer to hide the tool bar
    window->addToolBar(bar);

    const auto add = [bar](QAction* action, const QString& icon) {
        action->setIcon(iconOf(icon));
        bar->addAction(action);
    };
    add(m_actions[Command::NewGame], "new");
    add(m_actions[Command::Undo], "undo");
    add(m_actions[Command::Redo], "redo");
    add(m_actions[Command::Hint], "hint");
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    add(m_actions[Command::Settings], "settings");

    bar->setAccessibleName(tr("Tool bar"));
    window->menuBar()->setAccessibleName(tr("Menu bar"));
}

} // namespace ttt
