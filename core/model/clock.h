#pragma once

#include "rules/game.h"

#include <QTimer>

#include <chrono>
#include <functional>

namespace ttt {

/// How much time each player has.
struct TimeLimit {
    std::chrono::seconds time{};
    std::chrono::seconds increment{}; ///< Added after each move.
    bool isPerMove = false;           ///< `time` is then for each move, and none is saved up.

    bool operator==(const TimeLimit&) const = default;
};

/// The time that each move of a game has taken, from which the time left follows. So taking a move
/// back also gives its time back. It does not run by itself: see Timekeeper.
struct Clock {
    using Duration = std::chrono::milliseconds;

    TimeLimit limit{};
    std::vector<Duration> spent{Duration()}; ///< The last is for the move that is still to be made.

    bool operator==(const Clock&) const = default;

    /// Begins the time of the move after the first `moveCount`.
    void startMove(int moveCount);
    /// Never below zero.
    Duration left(const Game& game, Mark side) const;
    /// Whether so little is left that a player should be warned.
    bool isShort(const Game& game, Mark side) const;
    /// The most that the computer allows itself for the move that is to be made.
    Duration allowance(const Game& game) const;
};

/// Measures the time that passes while a clock runs, and ticks ten times a second meanwhile.
class Timekeeper : public QObject {
    Q_OBJECT

public:
    using Now = std::function<Clock::Duration()>;

    Timekeeper();

    /// For tests, which then call tick() themselves.
    void setTimeSource(Now now) { m_now = std::move(now); }
    void setRunning(bool running);
    /// How long it has run since it was last asked. A gap far longer than a tick counts for
    /// nothing, because the machine was suspended or frozen and nobody could have moved.
    Clock::Duration takeElapsed();
    void tick();

signals:
    void ticked();

private:
    Now m_now;
    Clock::Duration m_lastAsked{};
    QTimer m_timer;
};

} // namespace ttt
