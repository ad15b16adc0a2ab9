#pragma once

#include "model/session.h"

#include <QWidget>

class QBoxLayout;
class QPushButton;

namespace ttt {

class Activity;
class GamePanel;
class ScorePanel;
class TitleRow;

/// The one panel that goes with the board. In a game it holds the players, the game's own panel and
/// the way to the other games; at other times, another activity. Notices stand at its top.
class SidePanel : public QWidget {
    Q_OBJECT

public:
    /// Takes ownership of `game` and `notices`. `session` outlives it.
    SidePanel(Session& session, GamePanel* game, QWidget* notices);

    /// Takes ownership of it, and hides the one before.
    void setActivity(Activity* activity);
    /// Beside the board rather than below it.
    void setBeside(bool beside);

signals:
    void backRequested();
    void playerClicked(ttt::Mark side);
    void gamesRequested();
    void todaysPuzzleRequested();

private:
    void showTitle();

    GamePanel* m_game;
    Activity* m_activity;
    TitleRow* m_title;
    ScorePanel* m_score;
    QBoxLayout* m_column;
    QWidget* m_foot;
    QPushButton* m_games = nullptr;
};

} // namespace ttt
