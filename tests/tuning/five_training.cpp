#include "games/mnk/search/heuristic/evaluator.h"
#include "games/mnk/search/heuristic/move_picker.h"
#include "games/mnk/search/heuristic/tactics.h"
#include "tests/tuning/descent.h"
#include "tests/tuning/training.h"

namespace ttt::tuning {

namespace {

using FiveNetwork = heuristic::Network<float>;
using Neurons = FiveNetwork::Neurons;

/// In each direction, the mover's view and the other side's.
using CellViews = std::array<std::array<heuristic::View, 2>, 4>;

struct FiveSample {
    std::vector<std::uint8_t> moves; ///< From the empty board, on which X starts.
    heuristic::ThreatInputs threats{};
    int head = 0;
    float chance = 0;
};

FiveSample sampleOf(const heuristic::Board& board, float chance)
{
    FiveSample sample{std::vector<std::uint8_t>(board.stones().size()), threatInputsOf(board),
                      headFor(board), chance};
    PerMark<std::size_t> next{0, 1};
    for (const auto [cell, mark] : board.stones())
        sample.moves[std::exchange(next[mark], next[mark] + 2)] = static_cast<std::uint8_t>(cell);
    return sample;
}

/// Those of the cells that see something. They would take too much memory to keep for each sample.
std::vector<CellViews> viewsIn(const FiveSample& sample)
{
    static const heuristic::Board board{Position(fiveInARowRules)};
    static const heuristic::Views ofEmptyBoard(board);
    heuristic::Views views = ofEmptyBoard;
    Mark mover = Mark::X;
    for (const heuristic::Index move : sample.moves)
        views.toggle({move, std::exchange(mover, opponent(mover))});

    std::vector<CellViews> cells(board.rules().cellCount());
    for (heuristic::Index cell = 0; CellViews & seen : cells) {
        for (int direction = 0; direction < 4; ++direction) {
            seen[direction] = views.from(views.around(cell, direction));
            if (mover == Mark::O)
                std::ranges::reverse(seen[direction]);
        }
        ++cell;
    }
    std::erase(cells, CellViews());
    return cells;
}

Neurons withSidesSwapped(const Neurons& neurons)
{
    constexpr std::size_t half = FiveNetwork::neuronsASide;
    Neurons swapped;
    for (std::size_t i = 0; i < half; ++i) {
        swapped[i] = neurons[half + i];
        swapped[half + i] = neurons[i];
    }
    return swapped;
}

/// Adds the head's gradient, and replaces the totals with their slopes. Returns the loss.
float learnHead(const FiveSample& sample, Neurons& totals, const FiveNetwork::Head& head,
                FiveNetwork::Head& gradient)
{
    FiveNetwork::Hidden hidden{};
    for (const int input : sample.threats)
        add(hidden, head.threats[input]);
    float logit = 0;
    for (std::size_t i = 0; i < hidden.size(); ++i) {
        hidden[i] = std::max(0.0F, hidden[i] + dot(totals, head.totals[i]));
        logit += hidden[i] * head.output[i];
    }

    const float predicted = sigmoid(logit);
    const float error = predicted - sample.chance;
    add(gradient.output, hidden, error);
    Neurons slopes{};
    for (std::size_t i = 0; i < hidden.size(); ++i) {
        hidden[i] = hidden[i] > 0 ? error * head.output[i] : 0;
        add(gradient.totals[i], totals, hidden[i]);
        add(slopes, head.totals[i], hidden[i]);
    }
    for (const int input : sample.threats)
        add(gradient.threats[input], hidden);
    totals = slopes;
    return crossEntropy(predicted, sample.chance);
}

float learnFive(const FiveSample& sample, const FiveNetwork& network, FiveNetwork& gradient)
{
    constexpr float share = 1.0F / FiveNetwork::totalDivisor;
    const std::vector<CellViews> cells = viewsIn(sample);
    alignas(64) std::array<Neurons, Rules::maxCells> sums;
    Neurons totals{};
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        Neurons own{};
        Neurons other{};
        for (const auto [ours, theirs] : cells[cell]) {
            add(own, network.views[ours]);
            add(other, network.views[theirs]);
        }
        add(own, withSidesSwapped(other));
        for (std::size_t i = 0; i < own.size(); ++i) {
            sums[cell][i] = own[i] - FiveNetwork::threshold;
            totals[i] += share * std::min(std::max(sums[cell][i], 0.0F), FiveNetwork::ceiling);
        }
    }

    const float loss =
        learnHead(sample, totals, network.heads[sample.head], gradient.heads[sample.head]);
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        Neurons slopes;
        for (std::size_t i = 0; i < slopes.size(); ++i) {
            const bool isFree = sums[cell][i] > 0 && sums[cell][i] < FiveNetwork::ceiling;
            slopes[i] = isFree ? share * totals[i] : 0;
        }
        const Neurons swapped = withSidesSwapped(slopes);
        for (const auto [ours, theirs] : cells[cell]) {
            if (ours != 0) // the empty view has no weights
                add(gradient.views[ours], slopes);
            if (theirs != 0)
                add(gradient.views[theirs], swapped);
        }
    }
    return loss;
}

QByteArray randomFive(Random& random)
{
    const auto network = std::make_unique<FiveNetwork>();
    scatter(*network, 0.15F, random);
    network->views[0] = {};
    return toFile(*network);
}

QByteArray trainFive(const QByteArray& weights, const std::vector<SelfPlay>& games, Random& random)
{
    const Limits none{.time = {}};
    Budget budget(none);
    std::vector<FiveSample> samples;
    for (const SelfPlay& game : games) {
        forEachTurn(game, [&](const Position& position, const Turn&, float chance) {
            // The search evaluates only quiet positions, and seldom one with an open three.
            heuristic::Board board(position);
            if (plainVerdict(board) || forcedBlock(board) || findVcf(board, budget))
                return;
            if (dangerOn(board) != heuristic::Danger::Fork || random.chance(20))
                samples.push_back(sampleOf(board, chance));
        });
    }

    const auto network = floatsFrom<heuristic::Network>(weights);
    descend(*network, samples,
            {.epochs = 10, .batchSize = 256, .firstStep = 0.0025F, .decay = 0.05F}, random,
            [&](const FiveSample& sample, FiveNetwork& gradient) {
                return learnFive(sample, *network, gradient);
            });
    return toFile(*network);
}

} // namespace

Trainee fiveTrainee()
{
    return {.randomWeights = randomFive,
            .use = use<heuristic::Network>,
            .train = trainFive,
            .rules = {fiveInARowRules, fiveInARowRules, renjuRules},
            .nodesAMove = 2'000,
            .gamesInFirstRound = 2'000};
}

} // namespace ttt::tuning
