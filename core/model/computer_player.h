#pragma once

#include "engine/engine.h"
#include "model/worker.h"

#include <QTimer>

namespace ttt {

/// Chooses a move, on the worker's thread. Tests pass one that they can hold.
using MoveChooser = std::function<Cell(const Position&, Level, Seed, const Limits&)>;

struct Pace {
    /// The least time before a move shows, so that the player sees it happen.
    std::chrono::milliseconds pause{400};
    std::chrono::milliseconds thinkingTime = defaultThinkingTime;

    bool operator==(const Pace&) const = default;
};

/// Finds the computer's moves without ever making its own thread wait.
class ComputerPlayer : public QObject {
    Q_OBJECT

public:
    ComputerPlayer(MoveChooser chooser, Seed seed);

    /// Forgets any earlier request. The search and the pause run side by side.
    void think(const Position& position, Level level, const Pace& pace);
    /// Ends the search and the pause early: the best move so far is played.
    void moveNow();
    void cancel();

signals:
    void progressed(const ttt::Progress& progress);
    void moveChosen(ttt::Cell move);

private:
    void moveIfReady();

    MoveChooser m_chooser;
    Random m_random;
    QTimer m_pause;
    std::optional<Cell> m_move;
    Worker m_worker;
};

} // namespace ttt
