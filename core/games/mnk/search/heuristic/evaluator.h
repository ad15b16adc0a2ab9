#pragma once

// The static evaluation. For lines of five it is a network:
//
// 1. Each cell has neurons for each side, fed by the views from that cell.
// 2. Their activations are added up over the board, so one network serves every size of board.
// 3. A hidden layer weighs those totals, and the threats that each side has in hand.
// 4. It gives the score, and a policy: how much each of a cell's neurons speaks for a move there.

#include "engine/network.h"
#include "games/mnk/search/heuristic/views.h"

namespace ttt::heuristic {

/// The hidden layer has weights of its own for X under renju, for O under renju, and for the rest.
constexpr int headCount = 3;
int headFor(const Board& board);

/// For each side, how many cells make each threat short of a five: none, one, two or more.
using ThreatInputs = std::array<int, 2 * (threatCount - 2)>;
constexpr int threatInputCount = 4 * ThreatInputs().size();
ThreatInputs threatInputsOf(const Board& board);

/// Integers in play, and floating point in training.
template <typename Number>
struct alignas(64) Network {
    static constexpr std::size_t neuronsASide = 32;
    static constexpr std::size_t hiddenCount = 32;
    /// A cell's neuron gives its sum less the threshold, held between 0 and the ceiling. So a cell
    /// that sees no mark gives nothing.
    static constexpr float threshold = 0.25F;
    static constexpr float ceiling = 3;
    static constexpr int totalDivisor = 4;

    /// One side's neurons, and then the other's.
    using Neurons = std::array<Number, 2 * neuronsASide>;
    using Hidden = std::array<Number, hiddenCount>;

    struct Head {
        std::array<Neurons, hiddenCount> totals; ///< The side to move first.
        std::array<Hidden, threatInputCount> threats;
        Hidden output;
        std::array<Neurons, hiddenCount> policy; ///< What each hidden neuron adds to it.
    };

    std::array<Neurons, viewCount> views; ///< The side that has the view first.
    std::array<Head, headCount> heads;
};

struct ScoredMove {
    Index move = 0;
    int score = 0;
};

/// Evaluates whatever position a board shows. A mark changes only the views along its own lines,
/// so it corrects the neurons for the marks that differ from the last time. One thread uses it.
class Evaluator {
public:
    /// `board` outlives this.
    explicit Evaluator(const Board& board,
                       network::Instructions instructions = network::bestInstructions());
    ~Evaluator();

    /// For the side to move, on the scale of scoreScale.
    int evaluate();
    /// Adds the policy's opinion to the ordering scores of `moves`, if there is a network.
    void refine(std::span<ScoredMove> moves);

private:
    class Accumulator;

    /// Null for a game that has no network.
    Accumulator* accumulator();

    const Board& m_board;
    network::Instructions m_instructions;
    std::unique_ptr<Accumulator> m_accumulator; ///< Made on first use.
};

} // namespace ttt::heuristic
