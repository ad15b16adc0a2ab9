#pragma once

#include "engine/budget.h"
#include "engine/ultimate/fast_board.h"

namespace ttt::ultimate {

/// What is known of one move at the root, for the side that plays it.
struct RootMove {
    Move move{};
    std::optional<Value> value{}; ///< Proven.
    std::uint64_t playouts = 0;
    std::uint64_t halfPoints = 0; ///< 2 for each playout won, and 1 for each drawn.
    std::vector<Move> line{};     ///< The likeliest play after it, as far as the tree can say.
};

/// Monte Carlo tree search that also backs up proven results (MCTS-Solver). One thread uses it.
///
/// Each round walks down the tree by the UCB1 rule, adds children at its edge, plays the game out
/// at random, and credits the result to the nodes passed.
class Mcts {
public:
    /// `known` has every legal move. The tree stops growing at `mostNodes`.
    Mcts(const FastBoard& root, const std::vector<RootMove>& known, Seed seed,
         std::size_t mostNodes);

    /// Each round takes one node of the budget. With `everyMove` it goes on after one is proven
    /// to win.
    void search(Budget& budget, bool everyMove);
    /// In the order they were given.
    std::vector<RootMove> rootMoves() const;

private:
    enum class Proof : std::uint8_t { Loss, Draw, Win, None }; ///< The first three as in Value.

    /// The position after `move`. Its score and proof are for the side that made that move.
    struct Node {
        std::uint32_t firstChild = 0;
        std::uint32_t visits = 0;
        std::uint32_t halfPoints = 0;
        Move move{};
        std::uint8_t childCount = 0;
        Proof proof = Proof::None;
    };

    std::vector<Move> lineAfter(const Node& node) const;
    int visit(std::uint32_t index, FastBoard& board);
    std::uint32_t select(const Node& parent, bool unprovenOnly) const;
    bool isDueToGrow(const Node& node) const;
    void expand(std::uint32_t index, const FastBoard& board);
    Proof proofFromChildren(const Node& parent) const;
    int playOut(FastBoard& board);
    Move randomMove(const FastBoard& board);
    unsigned randomBelow(unsigned bound);

    FastBoard m_root;
    std::size_t m_mostNodes;
    std::vector<Node> m_nodes; ///< A node's children lie side by side.
    std::uint64_t m_randomState;
};

} // namespace ttt::ultimate
