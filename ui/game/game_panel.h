#pragma once

#include "model/coach.h"
#include "model/game_model.h"
#include "ui/game/activity.h"
#include "ui/game/move_list.h"
#include "ui/game/status_line.h"

namespace ttt {

/// A game being played: its status line, its coach and, where there is room, its moves.
class GamePanel : public Activity {
    Q_OBJECT

public:
    /// `game` outlives the panel.
    GamePanel(GameModel& game, const std::shared_ptr<Knowledge>& knowledge);

    StatusLine* status() const { return m_status; }
    /// Beside the board rather than below it.
    void setBeside(bool beside);
    const GameTree& tree() const { return m_game.state().tree; }

    QString title() const override;
    Scene scene() const override;
    void chooseCell(Cell cell) override;
    void perform(Request request) override;
    void applySettings(const Settings& settings) override;
    void setOnStage(bool onStage) override;

signals:
    void playAgainRequested();
    /// At the end of `line`, if one is given.
    void reviewRequested(const std::optional<std::vector<ttt::Cell>>& line);

private:
    void showState(const GameState& state);
    void showMoves();
    void requestHint();

    GameModel& m_game;
    Coach m_coach;
    Advice m_advice;
    bool m_onStage = true;
    bool m_isBeside = false;
    bool m_hasEndedHere = false; ///< The game ended while it was on the board.
    std::optional<Cue> m_cue;    ///< Is played once the board shows its move.
    StatusLine* m_status;
    MoveList* m_moves = nullptr; ///< Made when it is first needed.
};

/// Plays on from a past position against the top level, in a game that nothing stores or scores.
class RetryPanel : public GamePanel {
    Q_OBJECT

public:
    /// The player takes the side to move at the end of the game.
    static RetryPanel* from(const GameRecord& record, Seed seed,
                            const std::shared_ptr<Knowledge>& knowledge);

    QString title() const override { return tr("Try again"); }
    void applySettings(const Settings& settings) override;

private:
    RetryPanel(GameModel* game, const std::shared_ptr<Knowledge>& knowledge)
        : GamePanel(*game, knowledge), m_ownGame(game)
    {
    }

    std::unique_ptr<GameModel> m_ownGame;
};

} // namespace ttt
