#pragma once

#include "model/settings.h"
#include "storage/statistics.h"

#include <QWidget>

class QGridLayout;

namespace ttt {

class GameTile;
class MatchupForm;
class RulesForm;

/// A tile for each game, below the choice of opponent. Pressing a tile starts its game. It is made
/// anew each time it is opened.
class Chooser : public QWidget {
    Q_OBJECT

public:
    Chooser(Settings settings, HistorySummary history, const QStringList& people);

signals:
    void gameChosen(const ttt::Rules& rules, const ttt::Matchup& matchup);
    void backRequested();

protected:
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    struct Entry {
        GameTile* tile = nullptr;
        Rules rules{};
    };

    GameTile* addTile(const Rules& rules);
    void showCustomBoard();
    void showStandings();
    QString opponentIn(const Rules& rules) const;
    QString achievementIn(const Rules& rules) const;

    Settings m_settings;
    HistorySummary m_history;
    std::vector<Entry> m_entries; ///< The custom board is the last.
    GameTile* m_presentTile = nullptr;
    MatchupForm* m_matchup;
    RulesForm* m_custom;
    QGridLayout* m_grid;
    int m_columns = 0;
};

} // namespace ttt
