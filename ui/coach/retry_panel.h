#pragma once

#include "ui/game/game_panel.h"

namespace ttt {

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
