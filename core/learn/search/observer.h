#pragma once

// What the textbook searches have in common. Values are always for X: +1 if X wins, 0 for a draw
// and -1 if O wins. So X is MAX, and O is MIN.

#include "rules/position.h"

namespace ttt::textbook {

/// Beyond every value.
constexpr int infinity = 2;

struct Window {
    int alpha = -infinity; ///< X can already get this much, here or higher up the tree.
    int beta = +infinity;  ///< O can already hold X to this much.

    bool operator==(const Window&) const = default;
};

/// Why a search has finished with a position.
enum class Exit { Leaf, AllMovesTried, Cut, FoundInTable };

/// Is told what a search does, as it does it. It may end the search by throwing.
class Observer {
public:
    virtual ~Observer() = default;

    virtual void enters(const Position&, Window) {}
    virtual void tries(Cell) {}
    /// The move has been searched; `best` and the window now take its value into account.
    virtual void backsUp(int /*best*/, Window) {}
    virtual void leaves(int /*value*/, Exit) {}

    /// Lets a search report its answer and return it in one line.
    int returning(int value, Exit exit)
    {
        leaves(value, exit);
        return value;
    }
};

/// Where a search stops: at the end of the game, or `depth` moves below the root.
class Horizon {
public:
    Horizon(const Position& root, int depth) : m_markCount(root.markCount() + depth) {}

    bool isLeaf(const Position& position) const
    {
        return position.isTerminal() || position.markCount() >= m_markCount;
    }

private:
    int m_markCount;
};

} // namespace ttt::textbook
