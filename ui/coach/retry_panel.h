#pragma once

#include "model/game_model.h"
#include "model/settings.h"
#include "ui/common/side_window.h"

namespace ttt {

/// Plays on from a past position against the top level. It has a game of its own, which nothing
/// stores or scores.
class RetryWindow : public SideWindow {
    Q_OBJECT

public:
    /// The player takes the side to move in `position`.
    RetryWindow(const Position& position, const Settings& settings, Seed seed, QWidget* parent);

signals:
    void reviewRequested(const ttt::GameRecord& record);

private:
    GameModel m_game;
};

} // namespace ttt
