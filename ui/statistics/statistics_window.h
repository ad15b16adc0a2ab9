#pragma once

#include "storage/statistics.h"
#include "ui/common/side_window.h"
#include "ui/statistics/games_table.h"

class QTabWidget;
class QTableView;
class QTreeWidget;

namespace ttt {

class PlainLabel;
class ProgressPage;
class ResultsChart;

/// The player's progress in each game and, on a second page, the results and games behind it.
class StatisticsWindow : public SideWindow {
    Q_OBJECT

public:
    /// `storage` outlives the window.
    StatisticsWindow(Storage& storage, QWidget* parent);

public slots:
    void setHistory(const ttt::HistorySummary& history);

signals:
    void replayRequested(const ttt::GameRecord& record);

protected:
    void changeEvent(QEvent* event) override;

private:
    static QString streaksOf(const PairingStatistics& pairing);
    QWidget* makeGamesPage();
    void setUpTables();
    void showButtonsOfPage();
    void showGamesOf(const QString& pairingKey);
    void askToAddGames();
    void showPairings();
    void showChosenPairing();

    Storage& m_storage;
    std::optional<HistorySummary> m_history;

    QTabWidget* m_pages;
    ProgressPage* m_progress;
    PlainLabel* m_message;
    QWidget* m_details = nullptr;
    QTreeWidget* m_pairings;
    PlainLabel* m_streaks;
    ResultsChart* m_chart;
    GamesTable* m_games;
    QTableView* m_gamesView;
    QPushButton* m_clear = nullptr;
    QPushButton* m_addGames = nullptr;
    QPushButton* m_replay = nullptr;
};

} // namespace ttt
