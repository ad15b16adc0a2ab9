#pragma once

#include "model/worker.h"
#include "players/computer_player.h"

#include <QTimer>

namespace ttt {

/// Called on the worker's thread. Tests make players of their own.
using PlayerFactory = std::function<std::unique_ptr<ComputerPlayer>(const Player&)>;

struct TimeControl {
    /// The least time before a move shows, so that the player sees it happen.
    std::chrono::milliseconds pause{400};
    std::chrono::milliseconds thinkingTime = defaultThinkingTime;

    bool operator==(const TimeControl&) const = default;
};

/// Keeps a game's computer players on a worker thread, and runs their turns there, so that the GUI
/// thread never waits for a move.
class ComputerTurn : public QObject {
    Q_OBJECT

public:
    ComputerTurn(PlayerFactory makePlayer, Seed seed);
    ~ComputerTurn() override;

    /// Asks `player` for its move in `game`, and forgets any earlier turn.
    void start(const Player& player, const Game& game, const TimeControl& timeControl);
    /// Ends the search and the pause early: the best move so far is played.
    void hurry();
    void cancel();
    /// Tells the players that their game is over, or has been replaced.
    void endGame();
    /// Destroys the players that `lineup` does not have.
    void keepOnly(const Lineup& lineup);

signals:
    void progressed(const ttt::Progress& progress);
    /// A legal move or a forfeit.
    void replied(const ttt::Reply& reply);

private:
    struct Seat {
        Player player{};
        std::unique_ptr<ComputerPlayer> computer{};
        bool isInGame = false;
    };

    struct Request {
        Player player;
        Game game;
        Seed seed = 0;
        std::chrono::milliseconds time{};
    };

    Reply search(const Request& request, const Worker::Job& job);
    void report(const Progress& progress, const Worker::Job& job);
    void keepReply(const Reply& reply);
    ComputerPlayer& computerFor(const Player& player, const Game& game);
    void replyIfReady();

    PlayerFactory m_makePlayer;
    Random m_random;
    QTimer m_pause;
    std::optional<Reply> m_reply;
    PerMark<Seat> m_seats; ///< Only the worker's thread touches them.
    Worker m_worker;       ///< Last, so that its thread ends before the rest is destroyed.
};

} // namespace ttt
