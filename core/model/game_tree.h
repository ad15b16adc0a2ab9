#pragma once

#include "rules/game.h"

namespace ttt {

/// A game with its variations. A node stands for the position after its move.
class GameTree {
public:
    using Node = int;
    static constexpr Node root = 0;

    GameTree() : GameTree(Position(), {}) {}
    /// The moves of `mainLine` become the nodes 1, 2 and so on.
    GameTree(const Position& start, const std::vector<Cell>& mainLine);

    bool operator==(const GameTree&) const = default;

    /// Follows legal `moves` from `node`, adding what is new, and returns the node they reach.
    Node add(Node node, const std::vector<Cell>& moves);

    /// The same lines, with the moves of `game` as the main one.
    GameTree withMainLine(const Game& game) const;
    /// Each line from the start to its end. The first goes through the main line.
    std::vector<std::vector<Cell>> lines() const;
    /// The moves of the first line that goes on from `node`.
    std::vector<Cell> movesAfter(Node node) const;
    bool isEmpty() const { return childrenOf(root).empty(); }

    Cell moveOf(Node node) const { return m_nodes.at(node).move; }
    /// The root is its own parent.
    Node parentOf(Node node) const { return m_nodes.at(node).parent; }
    /// The first continues the node's own line; the others are variations.
    const std::vector<Node>& childrenOf(Node node) const { return m_nodes.at(node).children; }
    /// The next node of its line, or itself at the end.
    Node nextAfter(Node node) const;
    bool isOnMainLine(Node node) const { return node <= m_mainLength; }
    /// The node of the main line that the variation was played instead of.
    Node mainLineBeside(Node node) const;
    Game gameAt(Node node) const;
    const Position& start() const { return m_start; }

private:
    struct Entry {
        Cell move{};
        Node parent = root;
        std::vector<Node> children{};

        bool operator==(const Entry&) const = default;
    };

    void collectLines(Node node, std::vector<Cell>& path,
                      std::vector<std::vector<Cell>>& all) const;

    Position m_start;
    int m_mainLength;
    std::vector<Entry> m_nodes{1};
};

} // namespace ttt
