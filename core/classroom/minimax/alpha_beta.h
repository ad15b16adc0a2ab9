#pragma once

#include "classroom/minimax/horizon.h"
#include "classroom/minimax/move_order.h"
#include "classroom/minimax/observer.h"

namespace ttt::textbook {

/// Minimax that gives up on a position as soon as one side is known to have better elsewhere.
class AlphaBeta {
public:
    AlphaBeta(const Horizon& horizon, MoveOrder& order, Observer& observer)
        : m_horizon(horizon), m_order(order), m_observer(observer)
    {
    }
    virtual ~AlphaBeta() = default;

    /// Always the same as plain minimax's.
    int value(const State& state);

protected:
    // An answer between alpha and beta is the position's value. Any other is only a bound:
    //   answer <= alpha: the value is at most the answer
    //   answer >= beta:  the value is at least the answer
    virtual int maxValue(const State& state, int alpha, int beta);
    virtual int minValue(const State& state, int alpha, int beta);

    const Horizon& horizon() const { return m_horizon; }
    Observer& observer() const { return m_observer; }

private:
    const Horizon& m_horizon;
    MoveOrder& m_order;
    Observer& m_observer;
};

} // namespace ttt::textbook
