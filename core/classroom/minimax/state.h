#pragma once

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

} // namespace ttt::textbook
