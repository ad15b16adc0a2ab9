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
    std::vector<CellViews> cells; ///< Only those that see something.
    heuristic::ThreatInputs threats{};
    int head = 0;
    float chance = 0;
};

FiveSample sampleOf(const heuristic::Board& board, float chance)
{
    heuristic::Views views(board);
    for (const auto stone : board.stones())
        views.toggle(stone);
    std::vector<CellViews> cells(board.rules().cellCount());
    for (heuristic::Index cell = 0; CellViews & seen : cells) {
        for (int direction = 0; direction < 4; ++direction) {
            seen[direction] = views.from(views.around(cell, direction));
            if (board.sideToMove() == Mark::O)
                std::ranges::reverse(seen[direction]);
        }
        ++cell;
    }
    std::erase(cells, CellViews());
    cells.shrink_to_fit();
    return {std::move(cells), threatInputsOf(board), headFor(board), chance};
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
    alignas(64) std::array<Neurons, Rules::maxCells> sums;
    Neurons totals{};
    for (std::size_t cell = 0; cell < sample.cells.size(); ++cell) {
        Neurons own{};
        Neurons other{};
        for (const auto [ours, theirs] : sample.cells[cell]) {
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
    for (std::size_t cell = 0; cell < sample.cells.size(); ++cell) {
        Neurons slopes;
        for (std::size_t i = 0; i < slopes.size(); ++i) {
            const bool isFree = sums[cell][i] > 0 && sums[cell][i] < FiveNetwork::ceiling;
            slopes[i] = isFree ? share * totals[i] : 0;
        }
        const Neurons swapped = withSidesSwapped(slopes);
        for (const auto [ours, theirs] : sample.cells[cell]) {
            if (ours != 0) // the empty view has no weights
                add(gradient.views[ours], slopes);
            if (theirs != 0)
                add(gradient.views[theirs], swapped);
        }
    }
    return loss;
}

} // namespace

void trainFive(const std::vector<SelfPlay>& games, const Training& training, std::ostream& file)
{
    Random random(training.seed);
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

    const auto network = std::make_unique<FiveNetwork>();
    if (training.isAfresh) {
        scatter(*network, 0.15F, random);
        network->views[0] = {};
    } else {
        read(*network, network::fiveFile());
    }
    descend(*network, samples,
            {.batches = training.batches, .batchSize = 256, .firstStep = 0.0025F, .decay = 0.05F},
            random, [&](const FiveSample& sample, FiveNetwork& gradient) {
                return learnFive(sample, *network, gradient);
            });
    write(*network, file);
}

} // namespace ttt::tuning
