#pragma once

// A recording of one real search: the positions it entered, and what it did, step by step.

#include "classroom/minimax/run_search.h"

#include <deque>

namespace ttt::textbook {

enum class Bound {
    Exact,
    AtLeast,
    AtMost,
    Unknown ///< A bound that every value meets, such as "at most a win for X".
};

/// What a search has learnt about a position's value.
struct Score {
    int value = 0;
    Bound bound = Bound::Exact;

    bool operator==(const Score&) const = default;
    /// At the end of the range, a bound is the value itself or says nothing.
    Score within(const Horizon& horizon) const;
};

struct Trace {
    static constexpr int none = -1;

    /// Nodes are in the order they were entered, so each is followed by its whole subtree.
    struct Node {
        Move move = 0; ///< The move that led here. The root has none.
        int parent = none;
        int size = 1; ///< Nodes in the subtree, this one included.
        int bestChild = none;
        int original = none; ///< For an answer from the table: the node that put it there.
        int firstStep = 0;
        int lastStep = 0; ///< The next step backs this node's value up to its parent.
        Score score{};
        Exit exit = Exit::Leaf;
    };

    /// A position that is answered at once has no Enter step.
    enum class Action : std::uint8_t { Enter, BackUp, Leave };

    struct Step {
        Action action = Action::Enter;
        bool improves = false; ///< The value backed up beats all that the side to move had.
        int node = 0;
        int best = 0; ///< The node's variables, once the step is done.
        Window window{};
    };

    Problem problem;
    Horizon horizon;
    Answer answer{};
    // Deques, since a growing vector would briefly need twice the memory.
    std::deque<Node> nodes{};
    std::deque<Step> steps{};
    std::vector<int> cutOffs{}; ///< The steps that prune at least one move, in order.

    int lastStep() const { return static_cast<int>(steps.size()) - 1; }
    /// The step after `step`; or, if that leads into a subtree, the step that finishes it.
    int stepOver(int step) const;
    std::optional<int> cutOffAfter(int step) const;
};

constexpr int maxTraceNodes = 1'000'000;

/// The problem, with a depth limit at which even plain minimax stays within maxTraceNodes. The
/// classic board needs none, and a limit that the game would not reach is dropped.
Problem withinNodeLimit(Problem problem);

/// A trace never changes, so threads may share it.
using SharedTrace = std::shared_ptr<const Trace>;

/// Null if it was stopped.
SharedTrace record(const Problem& problem, const std::stop_token& stop = {});

} // namespace ttt::textbook
