#pragma once

#include "classroom/minimax/problem.h"
#include "engine/engine.h"

#include <unordered_map>

namespace ttt::textbook {

/// Puts moves in the order that a search tries them. Best and Worst look the answer up first, from
/// the engine: no real program can, but they show how much the order matters.
class MoveOrder {
public:
    /// The limits' time and stop apply to finding true values.
    MoveOrder(Order order, Limits limits) : m_order(order), m_limits(std::move(limits)) {}

    /// Throws SearchStopped if a true value cannot be had.
    std::vector<Move> moves(const State& state);

private:
    int trueValue(const State& state);
    int solved(const Position& position) const;

    Order m_order;
    Limits m_limits;
    std::chrono::steady_clock::time_point m_start = std::chrono::steady_clock::now();
    std::unordered_map<TableKey, int> m_trueValues;
};

/// The moves in as much of `order` as takes no search: reading order, for Best and Worst.
std::vector<Move> movesByPlace(const State& state, Order order);

/// Whether the order means something for this game, and can be had in good time.
bool isAvailable(Order order, const State& root);

} // namespace ttt::textbook
