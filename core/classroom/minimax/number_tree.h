#pragma once

#include "rules/expected.h"
#include "rules/rules.h"

#include <QString>
#include <memory>

namespace ttt::textbook {

struct TreeError {
    enum class Cause {
        NoList,
        Brackets,
        EmptyList,
        OutOfTurn,
        NotANumber,
        TooDeep,
        TooLarge,
        Flat,         ///< A list of leaves that several trees could have.
        DoesNotBranch ///< The leaves do not fill a tree with the branching that was given.
    };

    Cause cause;
    QString text{}; ///< The word at fault, or the branching.
};

/// A game tree as textbooks write it, with numbers for leaves: [[3,12,8],[2,4,6],[14,5,2]].
/// Like a Position it is a cheap value, and a move gives a new one: the subtree.
class NumberTree {
public:
    static constexpr int maxNumber = 9'999; ///< Either side of 0.
    static constexpr int maxDepth = 8;
    static constexpr int maxNodes = 400;
    static constexpr qsizetype maxTextLength = 10'000;

    /// `first` moves at the root: X for MAX, O for MIN. Takes also the forms "tree = [[3,4],5]" and
    /// "max(3, min(4,5))", which says itself who moves first. A flat list of leaves could be of
    /// several trees, and needs `branching`: the number of moves in each position.
    static Expected<NumberTree, TreeError> parse(const QString& text, Mark first = Mark::X,
                                                 int branching = 0);

    bool operator==(const NumberTree& other) const;

    Mark sideToMove() const { return m_sideToMove; }
    int moveCount() const { return static_cast<int>(node().children.size()); }
    NumberTree result(int move) const;
    bool isTerminal() const { return moveCount() == 0; }
    int utility() const { return node().number; }

    /// Inner nodes are A, B, C and so on, row by row. The leaves under B are B1, B2 and so on.
    const QString& name() const { return node().name; }
    QString text() const;
    /// The whole tree's, from left to right.
    std::vector<int> leaves() const;
    /// The same shape with other numbers, one for each of leaves().
    NumberTree withLeaves(const std::vector<int>& numbers) const;

private:
    struct Node {
        int number = 0;
        std::vector<int> children{};
        QString name{};
    };
    class Parser;

    NumberTree(std::vector<Node> nodes, Mark first);
    const Node& node() const { return (*m_nodes)[m_index]; }

    std::shared_ptr<const std::vector<Node>> m_nodes; ///< In the order that they are written.
    int m_index = 0;
    Mark m_sideToMove;
};

/// A whole number as people type it, up to NumberTree::maxNumber: "3", "+3", "−3".
std::optional<int> parseNumber(const QString& text);

} // namespace ttt::textbook
