#include "model/clock.h"

#include <algorithm>

namespace ttt {

void Clock::startMove(int moveCount)
{
    spent.resize(moveCount);
    spent.emplace_back();
}

Clock::Duration Clock::left(const Game& game, Mark side) const
{
    Duration time = limit.time;
    for (int move = 0; move < game.moveCount() && !limit.isPerMove; ++move) {
        if (game.sideOfMove(move) == side)
            time += limit.increment - spent.at(move);
    }
    if (game.position().sideToMove() == side)
        time -= spent.back();
    return std::max(time, Duration());
}

bool Clock::isShort(const Game& game, Mark side) const
{
    constexpr Duration lastSeconds = std::chrono::seconds(10);
    return left(game, side) <= std::min(Duration(limit.time) / 3, lastSeconds);
}

Clock::Duration Clock::allowance(const Game& game) const
{
    constexpr int movesPlannedFor = 20;
    const Duration time = left(game, game.position().sideToMove()) + spent.back();
    if (limit.isPerMove)
        return time / 2;
    return std::min<Duration>(time / movesPlannedFor + limit.increment, time / 2);
}

Timekeeper::Timekeeper()
    : m_now([] {
          return std::chrono::duration_cast<Clock::Duration>(
              std::chrono::steady_clock::now().time_since_epoch());
      })
{
    m_timer.setInterval(std::chrono::milliseconds(100));
    connect(&m_timer, &QTimer::timeout, this, &Timekeeper::tick);
}

void Timekeeper::setRunning(bool running)
{
    if (!running) {
        m_timer.stop();
    } else if (!m_timer.isActive()) {
        m_lastAsked = m_now();
        m_timer.start();
    }
}

Clock::Duration Timekeeper::takeElapsed()
{
    constexpr std::chrono::milliseconds longestGap{400};
    const Clock::Duration now = m_now();
    const Clock::Duration elapsed = now - m_lastAsked;
    m_lastAsked = now;
    return m_timer.isActive() && elapsed <= longestGap ? elapsed : Clock::Duration();
}

void Timekeeper::tick()
{
    if (m_timer.isActive())
        emit ticked();
}

} // namespace ttt
