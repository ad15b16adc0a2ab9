#pragma once

// Monte Carlo tree search as textbooks give it (UCT), as a baseline for Ultimate's engine.

#include "engine/budget.h"

#include <cmath>

namespace ttt::testing {

struct UctNode {
    UctNode(const Position& reached, Cell by)
        : position(reached), move(by), untried(reached.legalMoves())
    {
    }

    Position position;
    Cell move;
    std::vector<Cell> untried;
    std::vector<UctNode> children;
    int visits = 0;
    double reward = 0; ///< For the side that made `move`: 1 for a win, and half for a draw.
};

/// Selection by UCB1: how well a move has done, plus a bonus for being little tried.
inline UctNode& mostPromisingChild(UctNode& parent)
{
    return *std::ranges::max_element(parent.children, {}, [&](const UctNode& child) {
        return child.reward / child.visits + std::sqrt(2 * std::log(parent.visits) / child.visits);
    });
}

/// Expansion.
inline UctNode& addChild(UctNode& parent, Random& random)
{
    const Cell move = random.pick(parent.untried);
    std::erase(parent.untried, move);
    return parent.children.emplace_back(parent.position.result(move), move);
}

/// Simulation.
inline std::optional<Mark> winnerOfRandomPlay(Position position, Random& random)
{
    while (!position.isTerminal())
        position = position.result(random.pick(position.legalMoves()));
    return position.winner();
}

/// One round of the search, from `node` down. Backpropagation happens on the way back up.
inline std::optional<Mark> runRound(UctNode& node, Random& random)
{
    std::optional<Mark> winner;
    if (node.visits == 0 || node.position.isTerminal())
        winner = winnerOfRandomPlay(node.position, random);
    else
        winner = runRound(node.untried.empty() ? mostPromisingChild(node) : addChild(node, random),
                          random);

    ++node.visits;
    if (!winner)
        node.reward += 0.5;
    else if (winner != node.position.sideToMove())
        node.reward += 1;
    return winner;
}

struct UctChoice {
    Cell move;
    std::uint64_t playouts = 0;
};

/// The game is not over, and every way of playing on must end.
inline UctChoice plainUct(const Position& position, Seed seed, const Limits& limits)
{
    Random random(seed);
    Budget budget(limits);
    UctNode root(position, {});
    while (root.children.empty() || budget.enterNode())
        runRound(root, random);
    return {std::ranges::max_element(root.children, {}, &UctNode::visits)->move, budget.nodes()};
}

} // namespace ttt::testing
