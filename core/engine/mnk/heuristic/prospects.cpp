#include "engine/mnk/heuristic/prospects.h"

#include "engine/mnk/heuristic/weights.h"

#include <algorithm>
#include <limits>

namespace ttt::heuristic {

namespace {

Threat threatOf(Shape best, Shape second)
{
    if (best == Shape::Five)
        return Threat::Five;
    if (best == Shape::OpenFour || second == Shape::Four)
        return Threat::Fork;
    if (second >= Shape::SplitThree)
        return best == Shape::Four ? Threat::FourThree : Threat::DoubleThree;
    if (best == Shape::Four)
        return second >= Shape::OpenTwo ? Threat::FourPlus : Threat::Four;
    return Threat::None;
}

template <typename Number>
Number sumOver(const std::array<int, 6>& pairs, const PairWeights& weights, int divisor)
{
    int sum = 0;
    for (const int pair : pairs)
        sum += weights[pair];
    return static_cast<Number>(std::clamp<int>(sum / divisor, std::numeric_limits<Number>::min(),
                                               std::numeric_limits<Number>::max()));
}

std::vector<Prospect> tableOf(const Weights& weights)
{
    std::vector<Prospect> table(std::numeric_limits<Shapes>::max() + 1);
    for (std::size_t code = 0; code < table.size(); ++code) {
        const auto shapes = static_cast<Shapes>(code);
        Shape best = Shape::Dead;
        Shape second = Shape::Dead;
        for (int direction = 0; direction < 4; ++direction) {
            second = std::max(second, std::min(best, shapeIn(shapes, direction)));
            best = std::max(best, shapeIn(shapes, direction));
        }
        if (best > Shape::Five)
            continue;
        const std::array pairs = pairsIn(shapes);
        table[code] = {sumOver<std::int16_t>(pairs, weights.moving, 1),
                       sumOver<std::int16_t>(pairs, weights.waiting, 1),
                       sumOver<std::int8_t>(pairs, weights.attack, weightsToAPoint),
                       sumOver<std::int8_t>(pairs, weights.defence, weightsToAPoint),
                       threatOf(best, second),
                       best};
    }
    return table;
}

} // namespace

const std::vector<Prospect>& prospectTable(const Rules& rules)
{
    if (rules.misere) {
        static const std::vector table = tableOf(misereWeights);
        return table;
    }
    static const std::vector table = tableOf(usualWeights);
    return table;
}

} // namespace ttt::heuristic
