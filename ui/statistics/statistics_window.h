#pragma once

#include "model/worker.h"
#include "storage/history_log.h"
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
    explicit StatisticsWindow(QWidget* parent);

public slots:
    /// Reads it in the background, and shows what it had until then.
    void setHistory(const ttt::HistorySnapshot& history);

signals:
    void replayRequested(const ttt::GameRecord& record);
    void clearRequested();
    void damageFound();

private:
    struct Loaded {
        GamesTable::Games games;
        std::vector<PairingStatistics> pairings;
        bool sawDamage = false;
    };

    static QString streaksOf(const PairingStatistics& pairing);
    void setUpTables();
    void showPairings();
    void showChosenPairing();

    std::optional<Loaded> m_loaded;
    Worker m_worker{QThread::LowPriority};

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
