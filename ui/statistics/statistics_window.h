#pragma once

#include "storage/statistics.h"
#include "ui/common/side_window.h"
#include "ui/statistics/games_table.h"

class QTableView;
class QTreeWidget;

namespace ttt {

class PlainLabel;
class ResultsChart;

/// Results for each opponent and board, and the games behind them.
class StatisticsWindow : public SideWindow {
    Q_OBJECT

public:
    /// `storage` outlives the window.
    StatisticsWindow(Storage& storage, QWidget* parent);

public slots:
    void setHistory(const ttt::HistorySummary& history);

signals:
    void replayRequested(const ttt::GameRecord& record);

private:
    static QString streaksOf(const PairingStatistics& pairing);
    void setUpTables();
    void askToAddGames();
    void showPairings();
    void showChosenPairing();

    Storage& m_storage;
    std::optional<HistorySummary> m_history;

    PlainLabel* m_message;
    QWidget* m_details = nullptr;
    QTreeWidget* m_pairings;
    PlainLabel* m_streaks;
    ResultsChart* m_chart;
    GamesTable* m_games;
    QTableView* m_gamesView;
    QPushButton* m_clear = nullptr;
    QPushButton* m_replay = nullptr;
};

} // namespace ttt
