#include "model/game_tree.h"

#include <algorithm>

namespace ttt {

GameTree::GameTree(const Position& start, const std::vector<Cell>& mainLine)
    : m_start(start), m_mainLength(static_cast<int>(mainLine.size()))
{
    add(root, mainLine);
}

GameTree::Node GameTree::add(Node node, const std::vector<Cell>& moves)
{
    for (const Cell move : moves) {
        const std::vector<Node>& children = childrenOf(node);
        const auto known =
            std::ranges::find(children, move, [this](Node child) { return moveOf(child); });
        if (known != children.end()) {
            node = *known;
            continue;
        }
        const auto added = static_cast<Node>(m_nodes.size());
        m_nodes.push_back({move, node});
        m_nodes[node].children.push_back(added);
        node = added;
    }
    return node;
}

GameTree GameTree::withMainLine(const Game& game) const
{
    GameTree tree(game.start(), game.moves());
    for (const std::vector<Cell>& line : lines())
        tree.add(root, line);
    return tree;
}

std::vector<std::vector<Cell>> GameTree::lines() const
{
    std::vector<std::vector<Cell>> all;
    std::vector<Cell> path;
    collectLines(root, path, all);
    return all;
}

void GameTree::collectLines(Node node, std::vector<Cell>& path,
                            std::vector<std::vector<Cell>>& all) const
{
    if (childrenOf(node).empty())
        all.push_back(path);
    for (const Node child : childrenOf(node)) {
        path.push_back(moveOf(child));
        collectLines(child, path, all);
        path.pop_back();
    }
}

std::vector<Cell> GameTree::movesAfter(Node node) const
{
    std::vector<Cell> moves;
    while (!childrenOf(node).empty()) {
        node = childrenOf(node).front();
        moves.push_back(moveOf(node));
    }
    return moves;
}

GameTree::Node GameTree::nextAfter(Node node) const
{
    return childrenOf(node).empty() || node == m_mainLength ? node : childrenOf(node).front();
}

GameTree::Node GameTree::mainLineBeside(Node node) const
{
    if (isOnMainLine(node))
        return node;
    while (!isOnMainLine(node))
        node = parentOf(node);
    return nextAfter(node);
}

Game GameTree::gameAt(Node node) const
{
    return node == root ? Game(m_start) : gameAt(parentOf(node)).after(moveOf(node));
}

} // namespace ttt
