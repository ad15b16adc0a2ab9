#include "games/mnk/search/heuristic/evaluator.h"

namespace ttt::heuristic {

namespace {

using network::Fixed;
using network::one;
using FiveNetwork = Network<Fixed>;
using Neurons = FiveNetwork::Neurons;

constexpr std::size_t neuronsASide = FiveNetwork::neuronsASide;

Fixed activationOf(Fixed sum)
{
    constexpr auto threshold = static_cast<Fixed>(FiveNetwork::threshold * one);
    constexpr auto ceiling = static_cast<Fixed>(FiveNetwork::ceiling * one);
    // The threshold is not taken off, since only differences are used.
    return std::min(std::max(sum, threshold), Fixed{threshold + ceiling});
}

} // namespace

int headFor(const Board& board)
{
    return board.rules().renju ? 1 + static_cast<int>(board.sideToMove()) : 0;
}

ThreatInputs threatInputsOf(const Board& board)
{
    ThreatInputs inputs{};
    int at = 0;
    for (const Mark mark : {board.sideToMove(), board.opponent()}) {
        for (int threat = 1; threat < static_cast<int>(Threat::Five); ++threat, ++at)
            inputs[at] =
                4 * at + std::min(3, board.cells(mark, static_cast<Threat>(threat)).size());
    }
    return inputs;
}

/// The cells' neurons, X's first, for a list of stones that grows and shrinks at its end.
class Evaluator::Accumulator {
public:
    explicit Accumulator(const Board& board) : m_board(board), m_views(board)
    {
        for (int direction = 0; direction < 4; ++direction)
            m_strides[direction] = board.rules().indexOf(lineDirections[direction]);
    }

    int evaluate() { return network::dot(hiddenLayer(), head().output) / (one * one / scoreScale); }

    void refine(std::span<ScoredMove> moves)
    {
        const FiveNetwork::Hidden hidden = hiddenLayer();
        const auto& rows = head().policy;
        Totals sums{};
        for (std::size_t row = 0; row < rows.size(); ++row) {
            if (hidden[row] == 0)
                continue;
            for (std::size_t i = 0; i < sums.size(); ++i)
                sums[i] += hidden[row] * rows[row][i];
        }
        const Neurons policy = turned(sums, one);
        for (auto& [move, score] : moves) {
            Neurons activations;
            for (std::size_t i = 0; i < activations.size(); ++i)
                activations[i] = activationOf(m_sums[padding + move][i]);
            score += network::dot(activations, policy) / (one * one / orderingScale);
        }
    }

private:
    static constexpr int greatest = 32 * one; ///< Keeps sums of products within an int.
    static constexpr int reach = Views::reach;
    /// Cells off the board see nothing, and never change. The padding spares asking which they are.
    static constexpr int padding = reach * (Rules::maxSide + 1);

    using Totals = std::array<int, 2 * neuronsASide>;

    /// What a stone added, to the sums of the cells in each direction and to the totals.
    struct alignas(64) Change {
        std::array<std::array<Neurons, 2 * reach + 1>, 4> sums;
        Neurons totals;
    };

    Neurons& sumsAt(Index cell, int direction, int steps)
    {
        return m_sums[padding + cell + steps * m_strides[direction]];
    }

    void place(Board::Stone stone)
    {
        if (m_changes.size() == m_stones.size())
            m_changes.push_back(std::make_unique<Change>());
        Change& change = *m_changes[m_stones.size()];
        m_stones.push_back(stone);

        std::array<std::uint64_t, 4> before{};
        for (int direction = 0; direction < 4; ++direction)
            before[direction] = m_views.around(stone.cell, direction);
        m_views.toggle(stone);

        Neurons gained{};
        for (int direction = 0; direction < 4; ++direction) {
            const std::uint64_t after = m_views.around(stone.cell, direction);
            for (int steps = -reach; steps <= reach; ++steps) {
                const auto [oldX, oldO] = m_views.from(before[direction], steps);
                const auto [newX, newO] = m_views.from(after, steps);
                correct(sumsAt(stone.cell, direction, steps), change.sums[direction][reach + steps],
                        gained, m_network.views[newX], m_network.views[oldX], m_network.views[newO],
                        m_network.views[oldO]);
            }
        }
        change.totals = gained;
        for (std::size_t i = 0; i < gained.size(); ++i)
            m_totals[i] += gained[i];
    }

    /// With `__restrict`, the compiler knows that the arrays do not overlap, and vectorises this.
    static void correct(Neurons& __restrict sums, Neurons& __restrict added,
                        Neurons& __restrict gained, const Neurons& newX, const Neurons& oldX,
                        const Neurons& newO, const Neurons& oldO)
    {
        // A view has its own side's neurons first, so O's halves are swapped.
#pragma GCC unroll 2
        for (std::size_t half = 0; half < sums.size(); half += neuronsASide) {
#pragma GCC unroll 4
            for (std::size_t inHalf = 0; inHalf < neuronsASide; ++inHalf) {
                const std::size_t i = half + inHalf;
                const std::size_t forO = neuronsASide - half + inHalf;
                const Fixed old = sums[i];
                added[i] = static_cast<Fixed>(newX[i] - oldX[i] + newO[forO] - oldO[forO]);
                sums[i] = static_cast<Fixed>(old + added[i]);
                gained[i] =
                    static_cast<Fixed>(gained[i] + activationOf(sums[i]) - activationOf(old));
            }
        }
    }

    void takeBack()
    {
        const Board::Stone stone = m_stones.back();
        m_stones.pop_back();
        const Change& change = *m_changes[m_stones.size()];
        m_views.toggle(stone);
        for (int direction = 0; direction < 4; ++direction) {
            for (int steps = -reach; steps <= reach; ++steps)
                network::add(sumsAt(stone.cell, direction, steps),
                             change.sums[direction][reach + steps], -1);
        }
        for (std::size_t i = 0; i < m_totals.size(); ++i)
            m_totals[i] -= change.totals[i];
    }

    /// Turns X's neurons first into the mover's first, or back.
    Neurons turned(const Totals& sums, int divisor) const
    {
        const std::size_t mover = m_board.sideToMove() == Mark::X ? 0 : neuronsASide;
        Neurons neurons;
        for (std::size_t side = 0; side < neurons.size(); side += neuronsASide) {
            const int* ofSide = &sums[side ^ mover];
            for (std::size_t i = 0; i < neuronsASide; ++i)
                neurons[side + i] = static_cast<Fixed>(std::min(ofSide[i] / divisor, greatest));
        }
        return neurons;
    }

    const FiveNetwork::Head& head() const { return m_network.heads[headFor(m_board)]; }

    /// For the position that the board shows now.
    FiveNetwork::Hidden hiddenLayer()
    {
        const std::vector<Board::Stone>& stones = m_board.stones();
        const auto inCommon = std::ranges::mismatch(m_stones, stones).in1 - m_stones.begin();
        while (std::ssize(m_stones) > inCommon)
            takeBack();
        while (m_stones.size() < stones.size())
            place(stones[m_stones.size()]);

        const Neurons totals = turned(m_totals, FiveNetwork::totalDivisor);
        const FiveNetwork::Head& weights = head();
        FiveNetwork::Hidden hidden{};
        for (const int input : threatInputsOf(m_board))
            network::add(hidden, weights.threats[input]);
        for (std::size_t i = 0; i < hidden.size(); ++i) {
            const int sum = network::dot(totals, weights.totals[i]) / one + hidden[i];
            hidden[i] = static_cast<Fixed>(std::clamp(sum, 0, greatest));
        }
        return hidden;
    }

    alignas(64) std::array<Neurons, Rules::maxCells + 2 * padding> m_sums{};
    Totals m_totals{}; ///< Of the activations of all cells.
    const FiveNetwork& m_network = network::inUse<FiveNetwork>(network::fiveFile());
    const Board& m_board;
    Views m_views;
    std::array<int, 4> m_strides{};
    std::vector<Board::Stone> m_stones;
    std::vector<std::unique_ptr<Change>> m_changes; ///< One for each stone, and spare ones.
};

Evaluator::Evaluator(const Board& board, network::Instructions instructions)
    : m_board(board), m_instructions(instructions)
{
}

Evaluator::~Evaluator() = default;

Evaluator::Accumulator* Evaluator::accumulator()
{
    if (!m_accumulator && m_board.rules().lineLength == 5 && !m_board.rules().misere)
        m_accumulator = std::make_unique<Accumulator>(m_board);
    return m_accumulator.get();
}

int Evaluator::evaluate()
{
    if (!accumulator())
        return m_board.sumOfWeights();
    return network::vectorised(m_instructions, [this] { return m_accumulator->evaluate(); });
}

void Evaluator::refine(std::span<ScoredMove> moves)
{
    if (accumulator() && moves.size() > 1)
        network::vectorised(m_instructions, [&] { m_accumulator->refine(moves); });
}

} // namespace ttt::heuristic
