#include "games/mnk/search/heuristic/evaluator.h"
#include "games/mnk/search/heuristic/selective_search.h"
#include "games/mnk/search/heuristic/tactics.h"
#include "tests/tuning/descent.h"
#include "tests/tuning/training.h"

namespace ttt::tuning {

namespace {

using FiveNetwork = heuristic::Network<float>;
using Neurons = FiveNetwork::Neurons;
using Hidden = FiveNetwork::Hidden;
using Head = FiveNetwork::Head;

/// In each direction, the mover's view and the other side's.
using CellViews = std::array<std::array<heuristic::View, 2>, 4>;

struct Alternative {
    std::uint8_t cell = 0;
    std::int8_t orderingScore = 0;
};

struct FiveSample {
    std::vector<std::uint8_t> moves; ///< From the empty board, on which X starts.
    heuristic::ThreatInputs threats{};
    int head = 0;
    float chance = 0;
    /// The moves that the search would order, with the one that it chose first. None if all lose.
    std::vector<Alternative> options{};
};

FiveSample sampleOf(const heuristic::Board& board, const Turn& turn, float chance)
{
    FiveSample sample{std::vector<std::uint8_t>(board.stones().size()), threatInputsOf(board),
                      headFor(board), chance};
    PerMark<std::size_t> next{0, 1};
    for (const auto [cell, mark] : board.stones())
        sample.moves[std::exchange(next[mark], next[mark] + 2)] = static_cast<std::uint8_t>(cell);

    std::vector<heuristic::ScoredMove> moves;
    selectMoves(board, dangerOn(board), moves);
    const auto best =
        std::ranges::find(moves, board.rules().indexOf(turn.best), &heuristic::ScoredMove::move);
    if (best == moves.end() || turn.score <= -heuristic::seenWin)
        return sample;
    std::iter_swap(best, moves.begin());
    for (const auto [cell, score] : moves)
        sample.options.push_back(
            {static_cast<std::uint8_t>(cell),
             static_cast<std::int8_t>(std::clamp(score - moves.front().score, -127, 127))});
    return sample;
}

/// By cell. They would take too much memory to keep for each sample.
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

/// The activations of each cell's neurons, or the slopes of the loss by those.
using Cells = std::array<Neurons, 15 * 15>;

/// Adds the gradient of the policy's weights, and the slopes by the cells and the hidden neurons.
void learnPolicy(const FiveSample& sample, const Cells& cells, const Hidden& hidden,
                 const Head& head, Head& gradient, Cells& cellSlopes, Hidden& hiddenSlopes)
{
    constexpr float weight = 0.1F; // of its loss, beside that of the score
    Neurons policy{};
    for (std::size_t i = 0; i < hidden.size(); ++i)
        add(policy, head.policy[i], hidden[i]);
    std::array<float, Cells().size()> odds{};
    float total = 0;
    for (const auto [cell, score] : sample.options) {
        const float logit =
            dot(cells[cell], policy) + static_cast<float>(score) / heuristic::orderingScale;
        total += odds[cell] = std::exp(std::clamp(logit, -40.0F, 40.0F));
    }

    const auto best = sample.options.front().cell;
    Neurons slopes{};
    for (const auto [cell, score] : sample.options) {
        const float error = weight * (odds[cell] / total - (cell == best ? 1.0F : 0.0F));
        add(slopes, cells[cell], error);
        add(cellSlopes[cell], policy, error);
    }
    for (std::size_t i = 0; i < hidden.size(); ++i) {
        add(gradient.policy[i], slopes, hidden[i]);
        hiddenSlopes[i] += dot(slopes, head.policy[i]);
    }
}

/// Adds the head's gradient, and sets the slopes by the cells. Returns the loss of the score.
float learnHead(const FiveSample& sample, const Cells& cells, const Head& head, Head& gradient,
                Cells& slopes)
{
    constexpr float share = 1.0F / FiveNetwork::totalDivisor;
    Neurons totals{};
    for (const Neurons& cell : cells)
        add(totals, cell, share);
    Hidden hidden{};
    for (const int input : sample.threats)
        add(hidden, head.threats[input]);
    for (std::size_t i = 0; i < hidden.size(); ++i)
        hidden[i] = std::max(0.0F, hidden[i] + dot(totals, head.totals[i]));

    const float predicted = sigmoid(dot(hidden, head.output));
    const float error = predicted - sample.chance;
    add(gradient.output, hidden, error);
    Hidden hiddenSlopes{};
    add(hiddenSlopes, head.output, error);
    slopes = {};
    if (!sample.options.empty())
        learnPolicy(sample, cells, hidden, head, gradient, slopes, hiddenSlopes);

    Neurons totalSlopes{};
    for (std::size_t i = 0; i < hidden.size(); ++i) {
        hiddenSlopes[i] = hidden[i] > 0 ? hiddenSlopes[i] : 0;
        add(gradient.totals[i], totals, hiddenSlopes[i]);
        add(totalSlopes, head.totals[i], hiddenSlopes[i]);
    }
    for (const int input : sample.threats)
        add(gradient.threats[input], hiddenSlopes);
    for (Neurons& cell : slopes)
        add(cell, totalSlopes, share);
    return crossEntropy(predicted, sample.chance);
}

float learnFive(const FiveSample& sample, const FiveNetwork& network, FiveNetwork& gradient)
{
    const std::vector<CellViews> views = viewsIn(sample);
    alignas(64) Cells cells{};
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        if (views[cell] == CellViews())
            continue;
        Neurons own{};
        Neurons other{};
        for (const auto [ours, theirs] : views[cell]) {
            add(own, network.views[ours]);
            add(other, network.views[theirs]);
        }
        add(own, withSidesSwapped(other));
        for (std::size_t i = 0; i < own.size(); ++i)
            cells[cell][i] =
                std::min(std::max(own[i] - FiveNetwork::threshold, 0.0F), FiveNetwork::ceiling);
    }

    alignas(64) Cells slopes;
    const float loss =
        learnHead(sample, cells, network.heads[sample.head], gradient.heads[sample.head], slopes);
    for (std::size_t cell = 0; cell < cells.size(); ++cell) {
        if (views[cell] == CellViews())
            continue;
        Neurons free;
        for (std::size_t i = 0; i < free.size(); ++i) {
            const bool isFree = cells[cell][i] > 0 && cells[cell][i] < FiveNetwork::ceiling;
            free[i] = isFree ? slopes[cell][i] : 0;
        }
        const Neurons swapped = withSidesSwapped(free);
        for (const auto [ours, theirs] : views[cell]) {
            if (ours != 0) // the empty view has no weights
                add(gradient.views[ours], free);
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
        forEachTurn(game, [&](const Position& position, const Turn& turn, float chance) {
            // The search evaluates only quiet positions, and seldom one with an open three.
            heuristic::Board board(position);
            if (plainVerdict(board) || forcedBlock(board) || findVcf(board, budget))
                return;
            if (dangerOn(board) != heuristic::Danger::Fork || random.chance(20))
                samples.push_back(sampleOf(board, turn, chance));
        });
    }

    const auto network = floatsFrom<heuristic::Network>(weights);
    descend(*network, samples,
            {.epochs = 8, .batchSize = 256, .firstStep = 0.0025F, .decay = 0.05F}, random,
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
            .nodesAMove = 1'500,
            .gamesInFirstRound = 2'000};
}

} // namespace ttt::tuning
