#pragma once

#include "classroom/minimax/horizon.h"
#include "classroom/minimax/move_order.h"
#include "classroom/minimax/observer.h"

namespace ttt::textbook {

/// Tries every move in every position. X takes the highest value it finds, and O the lowest.
class PlainMinimax {
public:
    PlainMinimax(const Horizon& horizon, MoveOrder& order, Observer& observer)
        : m_horizon(horizon), m_order(order), m_observer(observer)
    {
    }

    int value(const State& state);

private:
    int maxValue(const State& state);
    int minValue(const State& state);

    const Horizon& m_horizon;
    MoveOrder& m_order;
    Observer& m_observer;
};

} // namespace ttt::textbook
