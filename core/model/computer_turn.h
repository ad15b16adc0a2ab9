#pragma once

#include "model/worker.h"
#include "players/computer_player.h"

#include <QThreadStorage>
#include <QTimer>

namespace ttt {

/// Gives a player its seat, on the worker's thread. Tests seat players of their own.
using Seating = std::function<ComputerPlayer(const Player&)>;

struct TimeControl {
    /// The least time before a move shows, so that the player sees it happen.
    std::chrono::milliseconds pause{400};
    std::chrono::milliseconds thinkingTime = defaultThinkingTime;

    bool operator==(const TimeControl&) const = default;
};

/// Runs a computer player's turn on a worker, so that the GUI thread never waits for it.
class ComputerTurn : public QObject {
    Q_OBJECT

public:
    ComputerTurn(Seating seating, Seed seed);

    /// Forgets any earlier turn. The search and the pause run side by side.
    void start(const Player& player, const Position& position, const TimeControl& timeControl);
    /// Ends the search and the pause early: the best move so far is played.
    void hurry();
    void cancel();

signals:
    void progressed(const ttt::Progress& progress);
    /// A legal move or a forfeit.
    void replied(const ttt::Reply& reply);

private:
    struct Seat {
        Player player{};
        ComputerPlayer chooser{};
    };

    /// On the worker's thread.
    ComputerPlayer seated(const Player& player, Mark side);
    void replyIfReady();

    Seating m_seating;
    Random m_random;
    QTimer m_pause;
    std::optional<Reply> m_reply;
    /// They belong to the worker's thread, and end with it, so this comes first.
    QThreadStorage<PerMark<Seat>> m_seats;
    Worker m_worker;
};

} // namespace ttt
