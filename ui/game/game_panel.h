#pragma once

#include "model/coach.h"
#include "model/game_model.h"
#include "model/settings.h"

#include <QWidget>

namespace ttt {

class BoardWidget;
class StatusLine;

/// A board with its status line and coach, connected to a game.
class GameView : public QWidget {
    Q_OBJECT

public:
    /// `game` is only connected to, and outlives the view.
    GameView(GameModel& game, QWidget* window);

public slots:
    void applySettings(const ttt::Settings& settings);
    void requestHint();

signals:
    void playAgainRequested();
    void reviewRequested();

private:
    void showState(const GameState& state);

    BoardWidget* m_board;
    StatusLine* m_status;
    Coach m_coach;
};

} // namespace ttt
