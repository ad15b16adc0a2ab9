#include "ui/window/commands.h"

#include "ui/common/dialogs.h"
#include "ui/common/live_text.h"
#include "ui/theme/icons.h"

#include <QActionGroup>
#include <QEvent>
#include <QMainWindow>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>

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
        {Statistics, "statistics", Commands::tr("S&tatistics"), key("Ctrl+I")},
        {ResetScore, "resetScore", Commands::tr("&Reset Score…")},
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
        {Practice, "practice", Commands::tr("&Practice"), key("Ctrl+T")},
        {SetUp, "setUp", Commands::tr("&Set Up a Position"), key("Ctrl+U")},
        {Explorer, "explorer", Commands::tr("Search &Explorer"), key("Ctrl+E")},
        {Checker, "checker", Commands::tr("Check &My Program")},
        {SystemTheme, "systemTheme", Commands::tr("&System Theme")},
        {LightTheme, "lightTheme", Commands::tr("&Light")},
        {DarkTheme, "darkTheme", Commands::tr("&Dark")},
        {HighContrastTheme, "highContrastTheme", Commands::tr("&High Contrast")},
        {NumberMoves, "numberMoves", Commands::tr("&Number the Moves"), key("N")},
        {Stones, "stones", Commands::tr("Stones for Five in a &Row (X Is Black)")},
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
        auto* action = new QAction(this);
        action->setObjectName(entry.name);
        action->setShortcuts(entry.keys);
        action->setIconVisibleInMenu(false);
        m_actions[entry.command] = action;
    }
    using enum Command;
    auto* themes = new QActionGroup(this);
    for (const Command theme : {SystemTheme, LightTheme, DarkTheme, HighContrastTheme})
        themes->addAction(m_actions[theme])->setCheckable(true);
    for (const Command toggle : {Pause, ShowValues, NumberMoves, Stones, Sound})
        m_actions[toggle]->setCheckable(true);
    m_actions[Settings]->setMenuRole(QAction::PreferencesRole);
    m_actions[Quit]->setMenuRole(QAction::QuitRole);
    m_actions[About]->setMenuRole(QAction::AboutRole);

    window->addActions({m_actions[SpeakBoard], m_actions[SpeakLastMove]});
    makeMenus(window);
    makeToolBar(window);
    keepTranslated(window, [this] { setTexts(); });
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
    for (const auto& [command, request] : requestCommands)
        m_actions[command]->setEnabled(scene.possible.contains(request));
    const Game& game = scene.record.game;
    m_actions[Pause]->setChecked(scene.paused);
    m_actions[TypeMove]->setEnabled(scene.pointerMark.has_value());
    m_actions[Review]->setEnabled(game.moveCount() > 0);
    for (const Command needsABarePosition : {CopyDrawing, CopyPythonList})
        m_actions[needsABarePosition]->setEnabled(game.start().tools().setUp);
}

void Commands::makeMenus(QMainWindow* window)
{
    const auto addMenu = [&](const char* title, const std::vector<std::vector<Command>>& sections) {
        QMenu* menu = window->menuBar()->addMenu(QString());
        for (const auto& section : sections) {
            if (!menu->isEmpty())
                menu->addSeparator();
            for (const Command command : section)
                menu->addAction(m_actions[command]);
        }
        keepTranslated(window, [menu, title] { menu->setTitle(tr(title)); });
        return menu;
    };
    using enum Command;
    addMenu(QT_TR_NOOP("&Game"), {{NewGame, ChooseGame, BringBack},
                                  {Open, Save, ExportPicture},
                                  {CopyPosition, CopyDrawing, CopyPythonList, CopyMoves, Paste},
                                  {Statistics, ResetScore},
                                  {Settings, Quit}});
    addMenu(QT_TR_NOOP("&Move"), {{Undo, Redo, TypeMove}, {MoveNow, Pause, Step}, {Resign}});
    m_learnMenu =
        addMenu(QT_TR_NOOP("&Learn"),
                {{Hint, ShowValues}, {Review, ReviewFile, Practice}, {SetUp, Explorer, Checker}});
    addMenu(QT_TR_NOOP("&View"), {{SystemTheme, LightTheme, DarkTheme, HighContrastTheme},
                                  {NumberMoves, Stones, Sound},
                                  {FullScreen}});
    addMenu(QT_TR_NOOP("&Help"), {{HowToPlay, Shortcuts, About}});
}

void Commands::makeToolBar(QMainWindow* window)
{
    auto* bar = new FittingToolBar({m_actions[Command::Undo], m_actions[Command::Redo]});
    const int iconSide = std::max(18, window->fontMetrics().height());
    bar->setMovable(false);
    bar->setContentsMargins(12, 4, 12, 0);
    bar->setIconSize({iconSide, iconSide});
    window->setContextMenuPolicy(Qt::NoContextMenu); // it would offer to hide the tool bar
    window->addToolBar(bar);

    const auto add = [bar](QAction* action, Glyph glyph) {
        action->setIcon(iconOf(glyph));
        bar->addAction(action);
        return qobject_cast<QToolButton*>(bar->widgetForAction(action));
    };
    add(m_actions[Command::NewGame], Glyph::New);
    add(m_actions[Command::Undo], Glyph::Undo);
    add(m_actions[Command::Redo], Glyph::Redo);
    add(m_actions[Command::Hint], Glyph::Hint);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    auto* learn = new QAction(this); // the menu's own action would put its icon in the menu bar
    attachMenu(add(learn, Glyph::Learn), m_learnMenu);

    add(m_actions[Command::Settings], Glyph::Settings);

    keepTranslated(window, [window, bar, learn] {
        bar->setAccessibleName(tr("Tool bar"));
        window->menuBar()->setAccessibleName(tr("Menu bar"));
        learn->setText(withoutMnemonic(tr("&Learn")));
    });
}

void Commands::setTexts()
{
    for (const CommandEntry& entry : commandEntries()) {
        QAction* action = m_actions[entry.command];
        action->setText(entry.text);
        action->setIconText(withoutMnemonic(action->text()));
        action->setToolTip(QString("%1 (%2)").arg(
            action->iconText(), action->shortcut().toString(QKeySequence::NativeText)));
    }
    m_actions[Command::NewGame]->setIconText(tr("New"));
}

} // namespace ttt
