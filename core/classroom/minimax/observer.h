#pragma once

#include "classroom/minimax/problem.h"

namespace ttt::textbook {

/// Beyond every score.
constexpr int infinity = 1'000'000;

/// The values that can still matter: those between alpha and beta.
struct Window {
    int alpha = -infinity; ///< X can already get this much, here or higher up the tree.
    int beta = +infinity;  ///< O can already hold X to this much.

    bool operator==(const Window&) const = default;
};

/// Why a search has finished with a position. A Cut can follow the last move, and prune nothing.
enum class Exit { Leaf, AllMovesTried, Cut, FoundInTable };

/// Thrown through a search to end it, so that the searches need not know about limits.
class SearchStopped : public std::exception {};

/// Is told what a search does, as it does it. It may end the search by throwing.
class Observer {
public:
    virtual ~Observer() = default;

    virtual void enters(const State& state, Window window) = 0;
    virtual void tries(Move move) = 0;
    /// The move has been searched; `best` and the window now take its value into account.
    virtual void backsUp(int best, Window window) = 0;
    virtual void exits(int value, Exit exit) = 0;

    /// Lets a search report its answer and return it in one line.
    int returning(int value, Exit exit)
    {
        exits(value, exit);
        return value;
    }
};

} // namespace ttt::textbook
