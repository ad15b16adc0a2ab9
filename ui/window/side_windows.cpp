#include "ui/window/side_windows.h"

#include "ui/coach/practice_window.h"
#include "ui/coach/retry_window.h"
#include "ui/coach/review_window.h"
#include "ui/coach/setup_window.h"
#include "ui/explorer/explorer_window.h"
#include "ui/settings/settings_dialog.h"
#include "ui/statistics/statistics_window.h"

#include <algorithm>

namespace ttt {

SideWindows::SideWindows(Session& session, QWidget* mainWindow)
    : QObject(mainWindow), m_session(session), m_mainWindow(mainWindow)
{
}

template <typename Window>
bool SideWindows::raiseExisting() const
{
    const QList<Window*> windows = m_mainWindow->findChildren<Window*>();
    const auto open = std::ranges::find_if(windows, &QWidget::isVisible);
    if (open == windows.end())
        return false;
    (*open)->raise();
    (*open)->activateWindow();
    return true;
}

void SideWindows::openSettings()
{
    auto* dialog = new SettingsDialog(m_session.settings(), m_mainWindow);
    connect(dialog, &SettingsDialog::settingsChosen, &m_session, &Session::setSettings);
    dialog->open();
}

void SideWindows::openStatistics()
{
    if (raiseExisting<StatisticsWindow>())
        return;
    auto* window = new StatisticsWindow(m_mainWindow);
    const auto refresh = [this, window] { window->setHistory(m_session.history()); };
    connect(&m_session, &Session::historyChanged, window, refresh);
    connect(window, &StatisticsWindow::clearRequested, &m_session, &Session::clearHistory);
    connect(window, &StatisticsWindow::damageFound, &m_session, &Session::repairHistory);
    connect(window, &StatisticsWindow::replayRequested, this,
            [this](const GameRecord& record) { newReview(record)->replay(); });
    refresh();
    window->show();
}

void SideWindows::openReview(const GameRecord& record)
{
    newReview(record);
}

void SideWindows::reviewCurrentGame()
{
    newReview(m_session.game().state().asPlayed());
}

void SideWindows::openPractice()
{
    if (raiseExisting<PracticeWindow>())
        return;
    auto trainer = std::make_unique<Trainer>(m_session.openStore("practice"), m_session.history(),
                                             m_session.nextSeed());
    connect(&m_session, &Session::historyChanged, trainer.get(),
            [this, model = trainer.get()] { model->setHistory(m_session.history()); });
    (new PracticeWindow(std::move(trainer), m_session.settings().animation, m_mainWindow))->show();
}

void SideWindows::openSetUp()
{
    if (raiseExisting<SetupWindow>())
        return;
    auto* window = new SetupWindow(m_session.game().state().position(), m_mainWindow);
    connect(window, &SetupWindow::playRequested, this, [this](const Position& position) {
        m_session.open({Game(position), m_session.settings().lineup});
    });
    window->show();
}

void SideWindows::openExplorer()
{
    if (raiseExisting<ExplorerWindow>())
        return;
    auto* window = new ExplorerWindow(m_mainWindow);
    window->setAttribute(Qt::WA_DeleteOnClose);
    window->setPosition(m_session.game().state().position());
    connect(&m_session.game(), &GameModel::changed, window,
            [window](const GameState& state) { window->setPosition(state.position()); });
    window->show();
}

/// Takes the place of any earlier review.
ReviewWindow* SideWindows::newReview(const GameRecord& record)
{
    for (ReviewWindow* earlier : m_mainWindow->findChildren<ReviewWindow*>())
        earlier->close();
    auto* window = new ReviewWindow(record, m_session.settings().animation, m_mainWindow);
    connect(window, &ReviewWindow::retryRequested, this, [this](const Position& position) {
        auto* retry =
            new RetryWindow(position, m_session.settings(), m_session.nextSeed(), m_mainWindow);
        connect(retry, &RetryWindow::reviewRequested, this, &SideWindows::openReview);
        retry->show();
    });
    window->show();
    return window;
}

} // namespace ttt
