#pragma once

#include "ui/game/game_panel.h"

namespace ttt {

/// Plays on from a past position against the top level, in a game that nothing stores or scores.
class RetryPanel : public GamePanel {
    Q_OBJECT

public:
    /// The player takes the side to move at the end of the game.
    static RetryPanel* from(const GameRecord& record, Seed seed);

    QString title() const override { return tr("Try again"); }
    void applySettings(const Settings& settings) override;

private:
    explicit RetryPanel(GameModel* game) : GamePanel(*game), m_ownGame(game) {}

    std::unique_ptr<GameModel> m_ownGame;
};

} // namespace ttt
