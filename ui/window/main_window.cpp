#include "ui/window/main_window.h"

#include "rules/game_text.h"
#include "ui/common/dialogs.h"
#include "ui/common/live_text.h"
#include "ui/settings/settings_dialog.h"
#include "ui/theme/theme.h"
#include "ui/window/close_guard.h"
#include "ui/window/commands.h"
#include "ui/window/file_exchange.h"
#include "ui/window/help_window.h"
#include "ui/window/notice_bar.h"
#include "ui/window/stage.h"

#include <QApplication>
#include <QCloseEvent>
#include <QScreen>
#include <QStyle>
#include <QWindow>

#include <cmath>

namespace ttt {

namespace {

// In lines of text.
constexpr int usualWidth = 60;
constexpr int usualHeight = 40;

constexpr auto flagCommands = std::to_array<std::pair<Command, bool Settings::*>>(
    {{Command::ShowValues, &Settings::showValues},
     {Command::NumberMoves, &Settings::numberMoves},
     {Command::Sound, &Settings::sound}});

/// A window manager may focus a window that a dialog blocks, and keys would then go nowhere.
void passFocusToDialog(const QWindow* focused)
{
    QWindow* modal = QApplication::modalWindow();
    if (modal && focused && focused != modal && !modal->isAncestorOf(focused) &&
        focused->transientParent() == modal->transientParent()) {
        modal->raise();
        modal->requestActivate();
    }
}

/// Moves and shrinks a window that is not yet shown, so that all of it is on its screen.
void fitOnScreen(QWidget* window)
{
    if (window->isMaximized() || window->isFullScreen())
        return;
    const int titleBar = window->style()->pixelMetric(QStyle::PM_TitleBarHeight);
    const QRect room = window->screen()->availableGeometry().adjusted(0, titleBar, 0, 0);
    QRect place(window->geometry().topLeft(), window->size().boundedTo(room.size()));
    place.moveTo(std::clamp(place.x(), room.x(), room.x() + room.width() - place.width()),
                 std::clamp(place.y(), room.y(), room.y() + room.height() - place.height()));
    if (place != window->geometry())
        window->setGeometry(place);
}

} // namespace

MainWindow::MainWindow(Session& session)
    : m_session(session), m_commands(new Commands(this)), m_files(new FileExchange(this)),
      m_notices(new NoticeBar), m_stage(new Stage(session, this, m_notices)),
      m_closeGuard(new CloseGuard(session, this))
{
    setCentralWidget(m_stage);
    connectNotices();
    connectGameCommands();
    connectFileCommands();
    connectWindowCommands();
    connect(m_stage, &Stage::sceneChanged, this, &MainWindow::followScene);
    connect(&session, &Session::settingsChanged, this, &MainWindow::applySettings);
    connect(qApp, &QApplication::focusWindowChanged, this, passFocusToDialog);
    showTitle();
    session.start();

    resizeInLines(this, usualWidth, usualHeight);
    if (restoreGeometry(session.settings().windowGeometry))
        fitOnScreen(this);
}

void MainWindow::openFile(const QString& path)
{
    m_files->openFile(path);
}

void MainWindow::showGame()
{
    m_stage->backToGame();
    activateWindow();
    raise();
}

void MainWindow::comeToFront(const QString& file)
{
    setWindowState(windowState() & ~Qt::WindowMinimized);
    raise();
    // An open dialog blocks this window, so the keys must go to the dialog.
    QWidget* dialog = QApplication::activeModalWidget();
    (dialog ? dialog : this)->activateWindow();
    if (!file.isEmpty())
        openFile(file);
}

void MainWindow::showNote(const QString& sentence)
{
    m_notices->setNote(sentence);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    if (!m_closeGuard->mayClose()) {
        event->ignore();
        return;
    }
    m_session.changeSettings(
        [this](Settings& settings) { settings.windowGeometry = saveGeometry(); });
    for (QWidget* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (child->isWindow())
            child->close();
    }
    QMainWindow::closeEvent(event);
}

bool MainWindow::event(QEvent* event)
{
    const QEvent::Type type = event->type();
    if (type == QEvent::Resize)
        fitTextToWindow();
    if (type == QEvent::WindowActivate || type == QEvent::WindowDeactivate)
        m_isBehind = type == QEvent::WindowDeactivate;
    if (type == QEvent::WindowBlocked || type == QEvent::WindowUnblocked)
        m_isBlocked = type == QEvent::WindowBlocked;
    const bool handled = QMainWindow::event(event);
    if (QList{QEvent::Show, QEvent::Hide, QEvent::WindowStateChange, QEvent::WindowBlocked,
              QEvent::WindowUnblocked, QEvent::WindowActivate, QEvent::WindowDeactivate}
            .contains(type))
        m_session.game().setInView(type != QEvent::Hide && isVisible() && !isMinimized() &&
                                   !m_isBlocked && !m_isBehind);
    return handled;
}

void MainWindow::connectNotices()
{
    connect(&m_session.storage(), &Storage::failed, m_notices, &NoticeBar::report);
    connect(&m_session.storage(), &Storage::recovered, m_notices, &NoticeBar::withdrawWriteErrors);
    connect(m_stage, &Stage::noted, m_notices, &NoticeBar::setNote);
    connect(m_stage, &Stage::subjectChanged, m_notices, &NoticeBar::moveOn);
    connect(&m_session.game(), &GameModel::movePlayed, m_notices, &NoticeBar::clearNote);
    connect(m_files, &FileExchange::noted, m_notices, &NoticeBar::setNote);
    connect(m_files, &FileExchange::gameOpened, m_notices, &NoticeBar::clearNote);
    connect(&m_session.game(), &GameModel::began, m_notices, &NoticeBar::clearNote);
}

void MainWindow::connectGameCommands()
{
    for (const auto& [command, request] : requestCommands)
        m_commands->on(command, m_stage, [this, chosen = request] { m_stage->perform(chosen); });
    for (const auto& [command, flag] : flagCommands) {
        m_commands->on(command, this, [this, member = flag](bool on) {
            m_session.changeSettings([=](Settings& settings) { settings.*member = on; });
        });
    }
    m_commands->on(Command::NewGame, &m_session, &Session::newGame);
    m_commands->on(Command::BringBack, &m_session, &Session::bringBack);
    connect(&m_session, &Session::changed, this,
            [this] { (*m_commands)[Command::BringBack]->setEnabled(m_session.canBringBack()); });
    m_commands->on(Command::TypeMove, m_stage, &Stage::askForAMove);
    m_commands->on(Command::SpeakBoard, this, [this] {
        announce(m_stage->currentWidget(), GameText::wholeBoard(m_stage->scene().record.game));
    });
    m_commands->on(Command::SpeakLastMove, this, [this] {
        announce(m_stage->currentWidget(), GameText::lastMove(m_stage->scene().record.game));
    });
    m_commands->on(Command::ChooseGame, m_stage, &Stage::openGames);
    m_commands->on(Command::Review, m_stage, &Stage::reviewShownGame);
    m_commands->on(Command::Practice, m_stage, &Stage::openPuzzles);
    m_commands->on(Command::SetUp, m_stage, &Stage::setUpShownPosition);
}

void MainWindow::connectFileCommands()
{
    connect(m_files, &FileExchange::gameOpened, m_stage, &Stage::open);
    connect(m_files, &FileExchange::gameOpenedForReview, m_stage, &Stage::review);
    m_commands->on(Command::Open, m_files, &FileExchange::askToOpen);
    m_commands->on(Command::ReviewFile, m_files, &FileExchange::askToReview);
    m_commands->on(Command::Save, m_files, &FileExchange::askToSave);
    m_commands->on(Command::ExportPicture, m_files, &FileExchange::askToExportPicture);
    m_commands->on(Command::CopyPosition, m_files, &FileExchange::copyPosition);
    m_commands->on(Command::CopyDrawing, m_files, &FileExchange::copyDrawing);
    m_commands->on(Command::CopyPythonList, m_files, &FileExchange::copyPythonList);
    m_commands->on(Command::CopyMoves, m_files, &FileExchange::copyMoves);
    m_commands->on(Command::Paste, m_files, &FileExchange::paste);
}

void MainWindow::connectWindowCommands()
{
    m_commands->on(Command::Settings, this, &MainWindow::openSettings);
    connect(m_stage, &Stage::playerClicked, this,
            [this](Mark side) { openSettings()->focusPlayer(side); });
    m_commands->on(Command::History, m_stage, &Stage::openHistory);
    m_commands->on(Command::PlayProgram, this, &MainWindow::programRequested);
    m_commands->on(Command::Explorer, this, &MainWindow::explorerRequested);
    m_commands->on(Command::Checker, this, &MainWindow::checkerRequested);
    connect(m_stage, &Stage::exploreRequested, this, &MainWindow::exploreRequested);
    connect(m_files, &FileExchange::programOpened, this, &MainWindow::programOpened);

    m_commands->on(Command::HowToPlay, this, [this] {
        openOnce(this, "howToPlayWindow", [this] {
            const BoardPicture& shown = m_stage->scene().picture;
            auto* window = new HowToPlayWindow(shown.rules, shown.stones, this);
            connect(m_stage, &Stage::sceneChanged, window, [window](const Scene& scene) {
                window->setGame(scene.picture.rules, scene.picture.stones);
            });
            return window;
        });
    });
    m_commands->on(Command::About, this, [this] {
        openOnce(this, "aboutWindow", [this] { return HelpWindow::about(this); });
    });
    m_commands->on(Command::Shortcuts, this, [this] {
        openOnce(this, "shortcutsWindow",
                 [this] { return HelpWindow::shortcuts(m_commands->all(), this); });
    });
    m_commands->on(Command::Quit, this, &QWidget::close);
    m_commands->on(Command::FullScreen, this,
                   [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
}

void MainWindow::applySettings(const Settings& settings)
{
    applyTheme(settings.theme);
    for (const auto& [command, flag] : flagCommands)
        (*m_commands)[command]->setChecked(settings.*flag);
}

void MainWindow::followScene(const Scene& scene)
{
    m_commands->setScene(scene);
    m_files->setShown(scene);
    showTitle();
    if (m_shownGame != scene.record.game) {
        m_shownGame = scene.record.game;
        emit shownGameChanged(m_shownGame);
    }
}

void MainWindow::showTitle()
{
    const Rules& rules = m_stage->scene().record.game.rules();
    setWindowTitle(rules == classicRules ? tr("Tic-Tac-Toe") : GameText::rules(rules));
}

SettingsDialog* MainWindow::openSettings()
{
    auto* dialog = new SettingsDialog(m_session, this);
    dialog->open();
    return dialog;
}

/// A large window gets larger text, so that the panels keep their proportion to the board.
void MainWindow::fitTextToWindow()
{
    const qreal line =
        QFontMetricsF(scaledFont(QApplication::font(), 1 / applicationZoom())).height();
    const qreal room = std::min(width() / (usualWidth * line), height() / (usualHeight * line));
    setApplicationZoom(std::clamp(std::floor(room * 4) / 4, 1.0, 2.0));
}

} // namespace ttt
