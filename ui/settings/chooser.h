#pragma once

#include "model/settings.h"
#include "storage/statistics.h"

#include <QWidget>

class QBoxLayout;
class QComboBox;
class QGridLayout;

namespace ttt {

class GameTile;
class MatchupForm;
class RulesForm;

/// A row of opponents and a tile for each game. Pressing a tile starts its game. The other boards
/// and the options are folded away. It is made anew each time it is opened.
class Chooser : public QWidget {
    Q_OBJECT

public:
    /// `footer` is shown below the tiles.
    Chooser(Settings settings, HistorySummary history, const QStringList& people, QWidget* footer);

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

    QBoxLayout* titleRow() const;
    void addTiles();
    void addFold(QBoxLayout* row, QWidget* content, const QString& name, const QString& text);
    void addVariants(const Preset& preset);
    void showTiles();
    void showStanding(const Entry& entry) const;

    Settings m_settings;
    HistorySummary m_history;
    std::vector<Entry> m_entries; ///< The large tiles first, and the custom board last.
    GameTile* m_presentTile = nullptr;
    MatchupForm* m_matchup;
    RulesForm* m_custom;
    QGridLayout* m_largeGrid;
    QWidget* m_moreBoards;
    QGridLayout* m_smallGrid;
    int m_columns = 0;
};

} // namespace ttt
