#pragma once

// A recording of one real search: the positions it entered, and what it did, step by step.

#include "learn/search/observer.h"
#include "learn/search/search.h"

namespace ttt::textbook {

enum class Bound { Exact, AtLeast, AtMost };

/// What a search has learnt about a position's value.
struct Score {
    int value = 0;
    Bound bound = Bound::Exact;

    bool operator==(const Score&) const = default;
};

struct Trace {
    static constexpr int none = -1;

    /// Nodes are in the order they were entered, so each is followed by its whole subtree.
    struct Node {
        Cell move{}; ///< The move that led here. The root has none.
        int parent = none;
        int size = 1; ///< Nodes in the subtree, this one included.
        int bestChild = none;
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

    Position root;
    Algorithm algorithm = Algorithm::Minimax;
    int depth = 0; ///< How many moves ahead the search was allowed to look.
    std::vector<Node> nodes{};
    std::vector<Step> steps{};

    int lastStep() const { return static_cast<int>(steps.size()) - 1; }
    /// The step after `step`; or, if that leads into a subtree, the step that finishes it.
    int stepOver(int step) const;
};

constexpr int maxTraceNodes = 1'000'000;

int emptyCellCount(const Position& position);

/// The greatest depth at which even plain minimax stays within maxTraceNodes.
/// On the classic board that is always the end of the game.
int affordableDepth(const Position& position);

/// Runs the search to the affordable depth. Empty if it was stopped.
std::optional<Trace> record(const Position& position, Algorithm algorithm,
                            const std::stop_token& stop = {});

} // namespace ttt::textbook
