#include "ui/window/main_window.h"

#include "text/game_text.h"
#include "text/language.h"
#include "ui/common/dialogs.h"
#include "ui/common/live_text.h"
#include "ui/game/game_view.h"
#include "ui/game/score_panel.h"
#include "ui/theme/theme.h"
#include "ui/window/commands.h"
#include "ui/window/file_exchange.h"
#include "ui/window/help_window.h"
#include "ui/window/notice_bar.h"
#include "ui/window/side_windows.h"

#include <QApplication>
#include <QVBoxLayout>

namespace ttt {

namespace {

constexpr auto themeCommands = std::to_array<std::pair<Command, ThemeChoice>>(
    {{Command::SystemTheme, ThemeChoice::System},
     {Command::LightTheme, ThemeChoice::Light},
     {Command::DarkTheme, ThemeChoice::Dark},
     {Command::HighContrastTheme, ThemeChoice::HighContrast}});

QLocale localeOf(Language language)
{
    switch (language) {
    case Language::English: return QLocale(QLocale::English);
    case Language::Spanish: return QLocale(QLocale::Spanish);
    case Language::Chinese: return QLocale(QLocale::Chinese);
    case Language::System: break;
    }
    return QLocale::system();
}

} // namespace

void applyToApplication(const Settings& settings)
{
    // A change of language would otherwise undo the direction that -reverse asked for.
    QApplication::setLayoutDirection(QApplication::layoutDirection());
    useLanguageOf(localeOf(settings.language));
    QApplication::setApplicationDisplayName(MainWindow::tr("Tic-Tac-Toe"));
    applyTheme(settings.theme);
}

MainWindow::MainWindow(Session& session)
    : m_session(session), m_commands(new Commands(this)), m_files(new FileExchange(this)),
      m_windows(new SideWindows(session, this)), m_view(new GameView(session.game(), this))
{
    layOut();
    connectGameCommands();
    connectWindowCommands();
    connect(&session, &Session::settingsChanged, this, &MainWindow::applySettings);
    keepTranslated(this, [this] { showTitle(); });
    session.start();

    resizeInLines(this, 31, 42);
    restoreGeometry(session.settings().windowGeometry);
}

void MainWindow::openFile(const QString& path)
{
    m_files->openFile(path);
}

void MainWindow::closeEvent(QCloseEvent* event)
{
    changeSettings([this](Settings& settings) { settings.windowGeometry = saveGeometry(); });
    for (QWidget* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (child->isWindow())
            child->close();
    }
    QMainWindow::closeEvent(event);
}

void MainWindow::layOut()
{
    auto* notices = new NoticeBar;
    auto* scores = new ScorePanel;
    scores->setMaximumWidth(fontMetrics().height() * 42);
    auto* centred = new QHBoxLayout;
    centred->addStretch();
    centred->addWidget(scores, 1);
    centred->addStretch();

    setCentralWidget(new QWidget);
    auto* column = new QVBoxLayout(centralWidget());
    column->setContentsMargins(18, 8, 18, 10);
    column->setSpacing(14);
    column->addWidget(notices);
    column->addLayout(centred);
    column->addWidget(m_view, 1);

    connect(&m_session, &Session::storageFailed, notices, &NoticeBar::report);
    connect(&m_session, &Session::scoreChanged, scores, &ScorePanel::setScore);
    connect(&m_session.game(), &GameModel::changed, scores, &ScorePanel::setState);
    connect(scores, &ScorePanel::playerChosen, &m_session, &Session::setPlayer);
    connect(scores, &ScorePanel::playerChosen, m_view, qOverload<>(&QWidget::setFocus));
    connect(scores, &ScorePanel::resetRequested, this, &MainWindow::askToResetScore);
}

void MainWindow::connectGameCommands()
{
    const GameModel* game = &m_session.game();
    connect(game, &GameModel::changed, m_commands, &Commands::setState);
    m_commands->on(Command::NewGame, &m_session, &Session::newGame);
    m_commands->on(Command::Undo, game, &GameModel::undo);
    m_commands->on(Command::Redo, game, &GameModel::redo);
    m_commands->on(Command::MoveNow, game, &GameModel::moveNow);
    m_commands->on(Command::Pause, game, &GameModel::setPaused);
    m_commands->on(Command::Step, game, &GameModel::step);
    m_commands->on(Command::Hint, m_view, &GameView::requestHint);
    m_commands->on(Command::ResetScore, this, &MainWindow::askToResetScore);
    m_commands->on(Command::ShowValues, this, [this](bool show) {
        changeSettings([show](Settings& settings) { settings.showValues = show; });
    });
    connect(m_view, &GameView::playAgainRequested, &m_session, &Session::newGame);

    connect(game, &GameModel::changed, m_files, &FileExchange::setState);
    connect(m_files, &FileExchange::gameOpened, &m_session, &Session::open);
    m_commands->on(Command::Open, m_files, &FileExchange::askToOpen);
    m_commands->on(Command::Save, m_files, &FileExchange::askToSave);
    m_commands->on(Command::ExportPicture, m_files, &FileExchange::askToExportPicture);
    m_commands->on(Command::CopyPosition, m_files, &FileExchange::copyPosition);
    m_commands->on(Command::CopyMoves, m_files, &FileExchange::copyMoves);
    m_commands->on(Command::Paste, m_files, &FileExchange::paste);
}

void MainWindow::connectWindowCommands()
{
    m_commands->on(Command::Settings, m_windows, &SideWindows::openSettings);
    m_commands->on(Command::Statistics, m_windows, &SideWindows::openStatistics);
    m_commands->on(Command::Practice, m_windows, &SideWindows::openPractice);
    m_commands->on(Command::SetUp, m_windows, &SideWindows::openSetUp);
    m_commands->on(Command::Explorer, m_windows, &SideWindows::openExplorer);
    m_commands->on(Command::Review, m_windows, &SideWindows::reviewCurrentGame);
    m_commands->on(Command::ReviewFile, m_files, &FileExchange::askToReview);
    connect(m_view, &GameView::reviewRequested, m_windows, &SideWindows::reviewCurrentGame);
    connect(m_files, &FileExchange::gameOpenedForReview, m_windows, &SideWindows::openReview);

    m_commands->on(Command::HowToPlay, this, [this] { HelpWindow::howToPlay(this)->show(); });
    m_commands->on(Command::About, this, [this] { HelpWindow::about(this)->show(); });
    m_commands->on(Command::Shortcuts, this,
                   [this] { HelpWindow::shortcuts(m_commands->all(), this)->show(); });
    m_commands->on(Command::Quit, this, &QWidget::close);
    m_commands->on(Command::FullScreen, this,
                   [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    for (const auto& [command, theme] : themeCommands) {
        m_commands->on(command, this, [this, chosen = theme] {
            changeSettings([chosen](Settings& settings) { settings.theme = chosen; });
        });
    }
}

void MainWindow::applySettings(const Settings& settings)
{
    applyToApplication(settings);
    m_view->applySettings(settings);
    (*m_commands)[Command::ShowValues]->setChecked(settings.showValues);
    for (const auto& [command, theme] : themeCommands)
        (*m_commands)[command]->setChecked(theme == settings.theme);
    showTitle();
}

void MainWindow::showTitle()
{
    const Rules& rules = m_session.settings().rules;
    setWindowTitle(rules == Rules() ? tr("Tic-Tac-Toe") : GameText::rules(rules));
}

void MainWindow::changeSettings(const std::function<void(Settings&)>& change)
{
    Settings settings = m_session.settings();
    change(settings);
    m_session.setSettings(settings);
}

void MainWindow::askToResetScore()
{
    confirm(this, tr("Reset the score?"),
            tr("These two players start again from zero. Their past games stay in Statistics."),
            tr("Reset"), [this] { m_session.resetScore(); });
}

} // namespace ttt
