#include "games/mnk/search/heuristic/prospects.h"

#include "games/mnk/search/heuristic/weights.h"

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

/// The usual table, but that X gains nothing by a point that it probably may not play.
std::vector<Prospect> renjuTableOfX()
{
    const std::vector<Prospect>& usual = prospectTable(renjuRules, Mark::O);
    std::vector<Prospect> table(usual.size());
    for (std::size_t code = 0; code < table.size(); ++code) {
        const auto shapes = static_cast<Shapes>(code);
        Shapes allowed = 0;
        int threes = 0;
        for (int direction = 0; direction < 4; ++direction) {
            allowed = withShape(allowed, direction, unrestricted(shapeIn(shapes, direction)));
            threes += isOpenOrSplitThree(shapeIn(shapes, direction)) ? 1 : 0;
        }
        Prospect& prospect = table[code];
        prospect = usual[allowed];
        if (prospect.threat != Threat::Five && (threes > 1 || isPlainlyForbidden(shapes))) {
            prospect.threat = Threat::MaybeForbidden;
            prospect.moving = 0;
            prospect.waiting = 0;
            prospect.defence = 0;
        }
    }
    return table;
}

} // namespace

bool isPlainlyForbidden(Shapes shapes)
{
    int fours = 0;
    for (int direction = 0; direction < 4; ++direction) {
        const Shape shape = shapeIn(shapes, direction);
        if (shape == Shape::Overline || shape == Shape::DoubleFour)
            return true;
        fours += shape == Shape::Four || shape == Shape::OpenFour ? 1 : 0;
    }
    return fours > 1;
}

const std::vector<Prospect>& prospectTable(const Rules& rules, Mark mark)
{
    if (rules.renju && mark == Mark::X) {
        static const std::vector table = renjuTableOfX();
        return table;
    }
    if (rules.misere) {
        static const std::vector table = tableOf(misereWeights);
        return table;
    }
    static const std::vector table = tableOf(usualWeights);
    return table;
}

} // namespace ttt::heuristic
