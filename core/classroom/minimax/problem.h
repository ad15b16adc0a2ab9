#pragma once

// What to search, and how. docs/minimax.md explains the choices.

#include "classroom/minimax/number_tree.h"
#include "rules/position.h"

namespace ttt::textbook {

/// On a board, the cell's place in reading order. In a tree of numbers, the child's. Both from 0.
using Move = int;

/// A node of a game tree, with all that a search needs of the game: a position on a board, or a
/// place in a tree of numbers. Values are always for X, so X is MAX and O is MIN.
class State {
public:
    State(const Position& root = {}) : m_game(root) {}
    State(const NumberTree& root) : m_game(root) {}

    bool operator==(const State&) const = default;

    Mark sideToMove() const;
    /// In reading order. None once the game is over.
    std::vector<Move> legalMoves() const;
    State result(Move move) const;
    bool isTerminal() const;
    /// On a board: +1 if X has won, -1 if O has, otherwise 0.
    int utility() const;

    bool isMax() const { return sideToMove() == Mark::X; }
    /// How many moves below the root it is.
    int depth() const { return m_depth; }
    /// The cell, or the node that the move leads to.
    QString nameOf(Move move) const;
    /// "x../.o./..." or "[[3,12],[2,4]]"
    QString text() const;

    /// Exactly one of these two is null.
    const Position* position() const { return std::get_if<Position>(&m_game); }
    const NumberTree* numbers() const { return std::get_if<NumberTree>(&m_game); }

private:
    std::variant<Position, NumberTree> m_game;
    int m_depth = 0;
};

/// The side to move, then a character for each cell. In a tree of numbers, the node's name.
using TableKey = std::string;

/// Different for every position.
TableKey plainKey(const State& state);

/// The same for a position and all its rotations and reflections, which have the same value.
TableKey symmetricKey(const State& state);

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

    bool prunes() const { return algorithm != Algorithm::Minimax; }
    bool hasTable() const { return prunes() && algorithm != Algorithm::AlphaBeta; }
};

struct Problem {
    State root{};
    Options options{};
};

} // namespace ttt::textbook
