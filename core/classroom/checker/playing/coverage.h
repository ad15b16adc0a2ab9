#pragma once

#include "rules/position.h"

#include <QSet>

#include <map>
#include <random>

namespace ttt::check {

/// A move of ours, with the luck that the program then has.
struct Choice {
    Cell move{};
    int luck = 0;
};

/// Keeps track of which of our moves are still to be tried against a computer. The computer's
/// replies are not ours to choose, so it learns the tree of games as they are played.
class Coverage { // NOLINT(bugprone-random-generator-seed): the same games each time
public:
    /// Where one game has got to.
    struct Walk {
        QString history{}; ///< Each move so far.
        std::vector<QString> nodes{};
        std::size_t edge = 0; ///< The last one taken.
        bool isNew = false;   ///< Whether it has tried anything for the first time.
    };

    /// The next choice that leads to something untried. A walk's first choice has no move, only the
    /// luck for the program's start. Each thread has its own `offset`, so they try different moves.
    std::optional<Choice> choose(Walk& walk, std::size_t offset);
    /// Tells what came of the last choice. `outcomes` is the number of lucks that it can have.
    void arrive(Walk& walk, const Position& position, int outcomes);

    /// Once it has, each position is tried once, and no longer each order of moves that reaches it.
    bool hasSeenChance() const { return m_hasSeenChance; }
    /// Tries each position only once from now on, for a program that is too slow for every order.
    void mergeOrders() { m_mergesOrders = true; }
    /// From now on it chooses at random, so that games which are cut short have not all begun
    /// alike.
    void scatter() { m_isScattered = true; }

private:
    struct Edge {
        Choice choice;
        bool isTried = false;
        QSet<QString> leadsTo{};
    };
    struct Node {
        std::vector<Edge> edges;
        bool isDone = false;
    };

    bool isOpen(const Edge& edge);

    std::map<QString, Node> m_nodes{{QString(), {{Edge()}}}};
    bool m_hasSeenChance = false;
    bool m_mergesOrders = false;
    bool m_isScattered = false;
    std::minstd_rand m_random;
};

/// Some 130 games for two people. Together they have each side complete each line, early and on
/// the last cell, hold any three other cells without winning, and fill the board in each way.
const std::vector<std::vector<Cell>>& gamesForTwo();

} // namespace ttt::check
