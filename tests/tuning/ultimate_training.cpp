#include "games/ultimate/search/evaluator.h"
#include "games/ultimate/ultimate.h"
#include "tests/tuning/descent.h"
#include "tests/tuning/training.h"

namespace ttt::tuning {

namespace {

using UltimateNetwork = ultimate::Network<float>;

struct UltimateSample {
    ultimate::FastBoard board;
    float chance = 0;
};

/// Where each of the eight turns and flips of the board puts each place. The tenth place stands for
/// the large board, or a free choice, and stays.
constexpr auto images = [] {
    std::array<std::array<int, 10>, 8> table{};
    for (int symmetry = 0; symmetry < 8; ++symmetry) {
        for (int place = 0; place < 9; ++place) {
            const int column = (symmetry & 1) != 0 ? 2 - place % 3 : place % 3;
            const int row = (symmetry & 2) != 0 ? 2 - place / 3 : place / 3;
            table[symmetry][place] = (symmetry & 4) != 0 ? 3 * column + row : 3 * row + column;
        }
        table[symmetry][9] = 9;
    }
    return table;
}();

/// Learns from the sample as one of its mirror images.
float learnUltimate(const UltimateSample& sample, const std::array<int, 10>& image,
                    const UltimateNetwork& network, UltimateNetwork& gradient)
{
    std::array<ultimate::Pattern, ultimate::patternCount> patterns{};
    for (int board = 0; board < ultimate::patternCount; ++board)
        patterns[board] = patternOf(sample.board, board);
    const int unturned = situationOf(sample.board);
    const int inPlay = unturned % 10;
    const int situation = unturned - inPlay + image[inPlay];
    const auto forEachInput = [&](auto& weights, const auto& use) {
        const auto useEach = [&](ultimate::Pattern inputs, auto& rows) {
            constexpr int inputsOfPlaces = 45;
            for (; inputs != 0; inputs &= inputs - 1) {
                const int input = std::countr_zero(inputs);
                use(rows[input < inputsOfPlaces ? input / 9 * 9 + image[input % 9] : input]);
            }
        };
        for (int board = 0; board < ultimate::patternCount; ++board)
            useEach(patterns[board], weights.inputs[image[board]]);
        if (inPlay != ultimate::freeChoice)
            useEach(patterns[inPlay], weights.inPlay[image[inPlay]]);
    };

    UltimateNetwork::Neurons sums = network.biases[situation];
    forEachInput(network, [&](const auto& row) { add(sums, row); });
    float logit = 0;
    for (std::size_t i = 0; i < sums.size(); ++i) {
        sums[i] = std::min(std::max(sums[i], 0.0F), 1.0F);
        logit += sums[i] * sums[i] * network.outputs[situation][i];
    }

    const float predicted = sigmoid(logit);
    const float error = predicted - sample.chance;
    UltimateNetwork::Neurons slopes;
    for (std::size_t i = 0; i < sums.size(); ++i) {
        gradient.outputs[situation][i] += error * sums[i] * sums[i];
        const float slope = 2 * error * sums[i] * network.outputs[situation][i];
        slopes[i] = sums[i] < 1 ? slope : 0;
    }
    add(gradient.biases[situation], slopes);
    forEachInput(gradient, [&](auto& row) { add(row, slopes); });
    return crossEntropy(predicted, sample.chance);
}

QByteArray randomUltimate(Random& random)
{
    const auto network = std::make_unique<UltimateNetwork>();
    scatter(*network, 0.05F, random);
    return toFile(*network);
}

QByteArray trainUltimate(const QByteArray& weights, const std::vector<SelfPlay>& games,
                         Random& random)
{
    std::vector<UltimateSample> samples;
    for (const SelfPlay& game : games) {
        forEachTurn(game, [&](const Position& position, const Turn&, float chance) {
            if (const ultimate::FastBoard board(position); !board.canWinNow())
                samples.push_back({board, chance});
        });
    }

    const auto network = floatsFrom<ultimate::Network>(weights);
    descend(*network, samples,
            {.epochs = 24, .batchSize = 1024, .firstStep = 0.002F, .decay = 0.05F}, random,
            [&](const UltimateSample& sample, UltimateNetwork& gradient) {
                return learnUltimate(sample, images[random.below(8)], *network, gradient);
            });
    return toFile(*network);
}

} // namespace

Trainee ultimateTrainee()
{
    const Rules byLines{.width = 9, .height = 9, .kind = &ultimateKind};
    Rules byMostBoards = byLines;
    byMostBoards.mostBoards = true;
    return {.randomWeights = randomUltimate,
            .use = use<ultimate::Network>,
            .train = trainUltimate,
            .rules = {byLines, byMostBoards},
            .nodesAMove = 2'500,
            .gamesInFirstRound = 3'000};
}

} // namespace ttt::tuning
