#pragma once

#include "model/session.h"

#include <QWidget>

class QPushButton;
class QTableView;

namespace ttt {

class GamesTable;
class PlainLabel;

/// Every past game in one list, to replay, review or continue.
class HistoryPage : public QWidget {
    Q_OBJECT

public:
    /// `session` outlives the page.
    explicit HistoryPage(Session& session);

signals:
    void backRequested();
    void replayRequested(const ttt::GameState& game);
    void reviewRequested(const ttt::GameState& game);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void setUpTable();
    void connectButtons();
    /// Null if no game is selected.
    const HistoryEntry* selected() const;
    void enableButtons();
    void askToAddGames();
    void reload();

    Session& m_session;
    PlainLabel* m_message;
    GamesTable* m_games;
    QTableView* m_table;
    QPushButton* m_clear = nullptr;
    QPushButton* m_addGames = nullptr;
    QPushButton* m_replay = nullptr;
    QPushButton* m_review = nullptr;
    QPushButton* m_continue = nullptr;
};

} // namespace ttt
