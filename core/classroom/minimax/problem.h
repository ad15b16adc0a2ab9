#pragma once

// What to search, and how. docs/minimax.md explains the choices.

#include "classroom/minimax/state.h"

namespace ttt::textbook {

/// Each adds one idea to the one before.
enum class Algorithm { Minimax, AlphaBeta, Table, Symmetry };

/// Which move is tried first. Ties go in reading order.
enum class Order {
    Reading,
    Centre, ///< Then the corners, then the edges; on a larger board, ring by ring.
    Best,   ///< By true value, for the side to move.
    Worst
};

/// How the leaves of a board's tree are scored. A draw is always 0.
enum class Evaluation {
    Zero,  ///< A win is ±1, and an unfinished game 0.
    Lines, ///< A win is ±100 or more, and an unfinished game X's open lines less O's.
    Sooner ///< A win is ±(10 - depth) on the 3×3 board, and an unfinished game 0.
};

inline constexpr std::array allAlgorithms{Algorithm::Minimax, Algorithm::AlphaBeta,
                                          Algorithm::Table, Algorithm::Symmetry};
inline constexpr std::array allOrders{Order::Reading, Order::Centre, Order::Best, Order::Worst};
inline constexpr std::array allEvaluations{Evaluation::Zero, Evaluation::Lines, Evaluation::Sooner};

struct Options {
    Algorithm algorithm = Algorithm::AlphaBeta;
    Order order = Order::Reading;
    std::optional<int> depth{}; ///< How many moves ahead to look, if not to the end. Boards only.
    Evaluation evaluation = Evaluation::Zero;

    bool operator==(const Options&) const = default;
    bool prunes() const { return algorithm != Algorithm::Minimax; }
    bool hasTable() const { return prunes() && algorithm != Algorithm::AlphaBeta; }
};

struct Problem {
    State root{};
    Options options{};

    bool operator==(const Problem&) const = default;
};

} // namespace ttt::textbook
