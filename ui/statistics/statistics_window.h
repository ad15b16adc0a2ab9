#pragma once

#include "model/autosave.h"
#include "ui/common/side_window.h"
#include "ui/statistics/games_table.h"

class QTabWidget;
class QTableView;

namespace ttt {

class PlainLabel;
class ProgressPage;

/// The player's progress in each game and, on a second page, the history.
class StatisticsWindow : public SideWindow {
    Q_OBJECT

public:
    /// `storage` outlives the window.
    StatisticsWindow(Storage& storage, QWidget* parent);

public slots:
    void setHistory(const ttt::HistorySummary& history);

signals:
    void replayRequested(const ttt::GameState& game);
    void continueRequested(const ttt::HistoryEntry& entry);

protected:
    void changeEvent(QEvent* event) override;

private:
    QWidget* makeGamesPage();
    void setUpTables();
    void showButtonsOfPage();
    void askToAddGames();
    void showGames();

    Storage& m_storage;
    std::optional<HistorySummary> m_history;

    QTabWidget* m_pages;
    ProgressPage* m_progress;
    PlainLabel* m_message;
    QWidget* m_details = nullptr;
    GamesTable* m_games;
    QTableView* m_gamesView;
    QPushButton* m_clear = nullptr;
    QPushButton* m_addGames = nullptr;
    QPushButton* m_replay = nullptr;
    QPushButton* m_continue = nullptr;
};

} // namespace ttt
