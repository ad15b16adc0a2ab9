#pragma once

// Ultimate's static evaluation: a network with one hidden layer, whose inputs say how each small
// board stands, and how the large one does.

#include "engine/network.h"
#include "games/ultimate/search/fast_board.h"

namespace ttt::ultimate {

/// How a board stands for the side to move, with a bit for each input that is on:
///
///      0- 8   the places that are taken
///      9-17   where the mover would make a line         18-26   where the other side would
///     27-35   where the mover would add to an open line 36-44   where the other side would
///     45-60   one bit, for how far each side is from a line: 1, 2 or 3 marks, or for ever
///     61-63   instead of all those: won, lost or drawn
using Pattern = std::uint64_t;

/// The nine small boards, and then the large one.
constexpr int patternCount = 10;
constexpr int largeBoard = 9;

Pattern patternOf(const FastBoard& board, int index);

/// The small board that must be played in, or a free choice, under each way to decide a full board.
/// `situation % 10` is that board.
constexpr int situationCount = 20;
constexpr int freeChoice = 9;
int situationOf(const FastBoard& board);

/// Integers in play, and floating point in training.
template <typename Number>
struct alignas(64) Network {
    using Neurons = std::array<Number, 192>;
    using Inputs = std::array<Neurons, 64>;

    std::array<Inputs, patternCount> inputs;
    /// The one small board that must be played in counts a second time, with these.
    std::array<Inputs, 9> inPlay;
    std::array<Neurons, situationCount> biases;
    /// The weight of each neuron's activation: its sum, held between 0 and 1, and squared.
    std::array<Neurons, situationCount> outputs;
};

/// Positions that follow one another in a search differ in few inputs. So it keeps the neurons'
/// sums from the last one with the same side to move, and only corrects them. One thread uses it.
class Evaluator {
public:
    explicit Evaluator(network::Instructions instructions = network::bestInstructions());

    /// For the side to move, on the scale of scoreScale. The game is not over.
    int evaluate(const FastBoard& board);

private:
    using Weights = Network<network::Fixed>;

    struct Accumulator {
        alignas(64) Weights::Neurons sums{};
        std::array<Pattern, patternCount> patterns{};
        /// What those of the small boards were made from.
        std::array<SmallBoard, 9> marks{};
        /// What each small board added when it was last in play. A free choice adds nothing.
        alignas(64) std::array<Weights::Neurons, 10> inPlay{};
        std::array<Pattern, 9> patternsInPlay{};
    };

    void update(Accumulator& accumulator, const FastBoard& board) const;
    int outputOf(const Accumulator& accumulator, int situation) const;

    const Weights& m_weights;
    network::Instructions m_instructions;
    std::array<Accumulator, 2> m_accumulators; ///< By the side to move.
};

} // namespace ttt::ultimate
