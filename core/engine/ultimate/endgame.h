#pragma once

#include "engine/budget.h"
#include "engine/ultimate/fast_board.h"

namespace ttt::ultimate {

/// Alpha-beta to the end of the game, with a transposition table.
class EndgameSolver {
public:
    /// With more empty cells it would seldom finish.
    static constexpr int mostEmptyCells = 30;

    explicit EndgameSolver(Budget& budget) : m_budget(budget) {}

    /// For the side that moved last. Empty if the budget runs out.
    std::optional<Value> valueOfLastMove(const FastBoard& board);

private:
    struct Bounds {
        Value atLeast = Value::Loss;
        Value atMost = Value::Win;
    };

    Value negamax(const FastBoard& board, Value alpha, Value beta);

    Budget& m_budget;
    TranspositionTable<Bounds> m_table;
};

} // namespace ttt::ultimate
