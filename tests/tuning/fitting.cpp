#include "tests/tuning/fitting.h"

#include "games/mnk/search/heuristic/selective_search.h"
#include "games/mnk/search/heuristic/tactics.h"
#include "tests/tuning/descent.h"

#include <map>

namespace ttt::tuning {

namespace {

using namespace heuristic;

/// The mover's pairs of shapes, the other side's, and the situations. The unit is the logit.
using Vector = std::array<float, 2 * pairCount + situationCount>;

struct Valued {
    std::array<std::int16_t, Vector().size()> counts{};
    float chance = 0; ///< Of a win for the side to move.
};

struct Option {
    Shapes own = 0;
    Shapes other = 0;
    int cells = 0; ///< How many moves look like this.
};

/// The first option is the one that was chosen.
using Choice = std::vector<Option>;

/// The first pairs are those of shapes that any empty stretch has. Were they to count, the
/// evaluation would depend on the size of the board.
int firstPairThatCounts(const Rules& rules)
{
    constexpr int shapesOfEmptyStretch = static_cast<int>(Shape::OpenOne) + 1;
    return rules.misere ? 1 : shapesOfEmptyStretch * (shapesOfEmptyStretch + 1) / 2;
}

Valued valuedAt(const Board& board, float chance)
{
    Valued valued{.chance = chance};
    for (const Index cell : board.emptyCells()) {
        for (const Mark mark : bothMarks) {
            for (const int pair : pairsIn(board.shapes(cell, mark))) {
                if (pair >= firstPairThatCounts(board.rules()))
                    ++valued.counts[pair + (mark == board.sideToMove() ? 0 : pairCount)];
            }
        }
    }
    valued.counts[2 * pairCount + board.situation()] = 1;
    return valued;
}

Choice choiceAt(const Board& board, Index best)
{
    std::vector<ScoredMove> moves;
    if (const Danger danger = dangerOn(board); danger != Danger::None) {
        selectMoves(board, danger, moves);
    } else {
        for (const Index cell : board.emptyCells())
            moves.push_back({cell});
    }
    std::map<std::pair<Shapes, Shapes>, int> alike;
    for (const auto [move, score] : moves) {
        if (move != best)
            ++alike[{board.shapes(move, board.sideToMove()), board.shapes(move, board.opponent())}];
    }
    Choice choice{
        {board.shapes(best, board.sideToMove()), board.shapes(best, board.opponent()), 1}};
    for (const auto& [shapes, cells] : alike)
        choice.push_back({shapes.first, shapes.second, cells});
    return choice;
}

/// Takes the positions in which the search would evaluate, or order its moves.
void collect(const SelfPlay& game, std::vector<Valued>& values, std::vector<Choice>& choices)
{
    const Limits none{.time = {}};
    Budget budget(none);
    forEachTurn(game, [&](const Position& position, const Turn& turn, float chance) {
        Board board(position);
        if (position.rules().renju || plainVerdict(board) || forcedBlock(board) ||
            findVcf(board, budget))
            return;
        values.push_back(valuedAt(board, chance));
        if (turn.score > -seenWin)
            choices.push_back(choiceAt(board, game.rules.indexOf(turn.best)));
    });
}

// Each of these two adds its sample's gradient, and returns its loss: the cross-entropy.

float learnFrom(const Valued& valued, const Vector& weights, Vector& gradient)
{
    float logit = 0;
    for (std::size_t i = 0; i < weights.size(); ++i)
        logit += weights[i] * static_cast<float>(valued.counts[i]);
    const float predicted = sigmoid(logit);
    for (std::size_t i = 0; i < weights.size(); ++i)
        gradient[i] += (predicted - valued.chance) * static_cast<float>(valued.counts[i]);
    return crossEntropy(predicted, valued.chance);
}

float learnFrom(const Choice& choice, const Vector& weights, Vector& gradient)
{
    const auto forEachWeight = [](const Option& option, const auto& use) {
        for (const int pair : pairsIn(option.own))
            use(pair);
        for (const int pair : pairsIn(option.other))
            use(pairCount + pair);
    };
    std::vector<float> odds;
    float total = 0;
    for (const Option& option : choice) {
        float logit = 0;
        forEachWeight(option, [&](int i) { logit += weights[i]; });
        total += odds.emplace_back(static_cast<float>(option.cells) * std::exp(logit));
    }
    for (std::size_t at = 0; at < choice.size(); ++at) {
        const float error = odds[at] / total - (at == 0 ? 1.0F : 0.0F);
        forEachWeight(choice[at], [&](int i) { gradient[i] += error; });
    }
    return -std::log(odds.front() / total);
}

template <typename Sample>
Vector fit(const std::vector<Sample>& samples, int epochs, float firstStep)
{
    Random random(1);
    Vector weights{};
    descend(weights, samples,
            {.epochs = epochs, .batchSize = 256, .firstStep = firstStep, .decay = 0.01F}, random,
            [&](const Sample& sample, Vector& gradient) {
                return learnFrom(sample, weights, gradient);
            });
    return weights;
}

void writePart(std::span<int> part, const Vector& logits, int from, int scale)
{
    for (int& weight : part)
        weight = static_cast<int>(
            std::lround(logits[from++] * static_cast<float>(scale * weightsToAPoint)));
}

} // namespace

Weights fitWeights(const std::vector<SelfPlay>& games)
{
    std::vector<Valued> values;
    std::vector<Choice> choices;
    for (const SelfPlay& game : games)
        collect(game, values, choices);

    Weights weights{};
    const Vector evaluation = fit(values, 20, 0.002F);
    writePart(weights.moving, evaluation, 0, scoreScale);
    writePart(weights.waiting, evaluation, pairCount, scoreScale);
    writePart(weights.situations, evaluation, 2 * pairCount, scoreScale);
    const Vector ordering = fit(choices, 2, 0.02F);
    writePart(weights.attack, ordering, 0, orderingScale);
    writePart(weights.defence, ordering, pairCount, orderingScale);
    return weights;
}

} // namespace ttt::tuning
