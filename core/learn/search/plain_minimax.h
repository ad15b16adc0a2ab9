#pragma once

#include "learn/search/observer.h"

namespace ttt::textbook {

/// Tries every move in every position. X takes the highest value it finds, and O the lowest.
class PlainMinimax {
public:
    PlainMinimax(Horizon horizon, Observer& observer) : m_horizon(horizon), m_observer(observer) {}

    int value(const Position& position);

private:
    int maxValue(const Position& position);
    int minValue(const Position& position);

    Horizon m_horizon;
    Observer& m_observer;
};

} // namespace ttt::textbook
