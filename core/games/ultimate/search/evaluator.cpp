#include "games/ultimate/search/evaluator.h"

#include <utility>

namespace ttt::ultimate {

namespace {

/// For each set of lines, with a bit for each of lineMasks: the places that lie in any of them.
constexpr auto placesInLines = [] {
    std::array<Places, 256> table{};
    for (unsigned lines = 0; lines < table.size(); ++lines) {
        for (unsigned line = 0; line < lineMasks.size(); ++line)
            table[lines] |= (lines >> line & 1U) * lineMasks[line];
    }
    return table;
}();

/// One side's prospects on a board.
struct Chances {
    Pattern completions = 0;
    Pattern additions = 0;
    int distance = 0; ///< From 0, one mark short of a line, to 3, with no line left.
};

Chances chancesOf(Places own, Places empty)
{
    const unsigned open = ~factsOf[allPlaces & ~(own | empty)].lines & 0xffU;
    const unsigned begun = open & factsOf[own].lines;
    const Pattern completions = factsOf[own].completions & empty;
    return {completions, Pattern{placesInLines[begun]} & empty,
            (completions == 0 ? 1 : 0) + (begun == 0 ? 1 : 0) + (open == 0 ? 1 : 0)};
}

Pattern openPattern(Places own, Places other, Places empty)
{
    const Chances ours = chancesOf(own, empty);
    const Chances theirs = chancesOf(other, empty);
    return (allPlaces & ~empty) | ours.completions << 9 | theirs.completions << 18 |
           ours.additions << 27 | theirs.additions << 36 |
           Pattern{1} << (45 + 4 * ours.distance + theirs.distance);
}

/// Adds to `sums` the weights of the inputs that have come on, and takes away those gone off.
template <typename Neurons>
void correct(Neurons& sums, const std::array<Neurons, 64>& weights, Pattern& pattern, Pattern after)
{
    for (Pattern inputs = std::exchange(pattern, after) ^ after; inputs != 0;
         inputs &= inputs - 1) {
        const int input = std::countr_zero(inputs);
        const auto sign = static_cast<network::Fixed>(2 * (after >> input & 1) - 1);
        network::add(sums, weights[input], sign);
    }
}

} // namespace

Pattern patternOf(const FastBoard& board, int index)
{
    const int mover = board.sideToMove();
    if (index == largeBoard)
        return openPattern(board.wonBy(mover), board.wonBy(mover ^ 1), board.openBoards());
    if (contains(board.openBoards(), index)) {
        const SmallBoard marks = board.marksIn(index);
        return openPattern(marks[mover], marks[mover ^ 1], board.emptyPlaces(index));
    }
    if (contains(board.wonBy(mover), index))
        return Pattern{1} << 61;
    return Pattern{1} << (contains(board.wonBy(mover ^ 1), index) ? 62 : 63);
}

int situationOf(const FastBoard& board)
{
    const PlacesFacts& inPlay = factsOf[board.boardsInPlay()];
    return (inPlay.count == 1 ? inPlay.first : freeChoice) + (board.countsBoards() ? 10 : 0);
}

Evaluator::Evaluator(network::Instructions instructions)
    : m_weights(network::inUse<Weights>(network::ultimateFile())), m_instructions(instructions)
{
    for (Accumulator& accumulator : m_accumulators)
        accumulator.marks.fill({allPlaces, allPlaces}); // as no board is
}

int Evaluator::evaluate(const FastBoard& board)
{
    return network::vectorised(m_instructions, [&] {
        Accumulator& accumulator = m_accumulators[board.sideToMove()];
        update(accumulator, board);
        const int situation = situationOf(board);
        if (const int index = situation % 10; index != freeChoice) {
            Weights::Neurons sums = accumulator.inPlay[index]; // a copy can stay in registers
            correct(sums, m_weights.inPlay[index], accumulator.patternsInPlay[index],
                    accumulator.patterns[index]);
            accumulator.inPlay[index] = sums;
        }
        return outputOf(accumulator, situation);
    });
}

void Evaluator::update(Accumulator& accumulator, const FastBoard& board) const
{
    unsigned changed = 1U << largeBoard;
    for (int index = 0; index < 9; ++index) {
        const bool isSame = std::bit_cast<std::uint32_t>(accumulator.marks[index]) ==
                            std::bit_cast<std::uint32_t>(board.marksIn(index));
        changed |= (isSame ? 0U : 1U) << index;
        accumulator.marks[index] = board.marksIn(index);
    }

    Weights::Neurons change{}; // it can stay in registers
    for (; changed != 0; changed &= changed - 1) {
        const int index = std::countr_zero(changed);
        correct(change, m_weights.inputs[index], accumulator.patterns[index],
                patternOf(board, index));
    }
    network::add(accumulator.sums, change);
}

int Evaluator::outputOf(const Accumulator& accumulator, int situation) const
{
    using network::Fixed;
    using network::one;
    constexpr int squareShift = 4; // so that a square fits a Fixed, and the total an int
    Weights::Neurons squares;
    for (std::size_t i = 0; i < squares.size(); ++i) {
        const auto sum =
            static_cast<Fixed>(accumulator.sums[i] + accumulator.inPlay[situation % 10][i] +
                               m_weights.biases[situation][i]);
        const Fixed held = std::min(std::max(sum, Fixed{0}), Fixed{one - 1});
        squares[i] = static_cast<Fixed>(static_cast<std::uint16_t>(held * held) >> squareShift);
    }
    const int total = network::dot(squares, m_weights.outputs[situation]);
    return total / ((one * one * one >> squareShift) / scoreScale);
}

} // namespace ttt::ultimate
