#include "games/mnk/search/heuristic/shapes.h"

#include <algorithm>
#include <bit>

namespace ttt::heuristic {

namespace {

/// The shape that one more mark can turn into `better`, on that many cells.
Shape oneMarkShortOf(Shape better, int ways)
{
    switch (better) {
    case Shape::Five: return ways > 1 ? Shape::OpenFour : Shape::Four;
    case Shape::OpenFour: return ways > 1 ? Shape::OpenThree : Shape::SplitThree;
    case Shape::Four: return Shape::Three;
    case Shape::SplitThree: return ways > 2 ? Shape::WideTwo : Shape::OpenTwo;
    case Shape::Three: return Shape::Two;
    case Shape::WideTwo:
    case Shape::OpenTwo: return Shape::OpenOne;
    case Shape::Two:
    case Shape::OpenOne: return Shape::One;
    default: return better;
    }
}

/// What a shape counts as when one more mark would make it.
Shape asAGoal(Shape shape)
{
    switch (shape) {
    case Shape::OpenThree: return Shape::SplitThree;
    case Shape::Overline: return Shape::Dead;
    case Shape::DoubleFour: return Shape::Four; // only a real open four makes a three
    default: return shape;
    }
}

/// Built on first use and never changed.
template <int lineLength, bool exact>
const ShapeTable& tableFor()
{
    static const ShapeTable table({.lineLength = lineLength, .exact = exact});
    return table;
}

} // namespace

const ShapeTable& ShapeTable::of(const Rules& rules, Mark mark)
{
    if (rules.renju && mark == Mark::X) {
        static const ShapeTable table(renjuRules);
        return table;
    }
    static_assert(Rules::minLineLength == 3 && Rules::maxLineLength == 6);
    constexpr std::array tables{tableFor<3, false>, tableFor<3, true>,  tableFor<4, false>,
                                tableFor<4, true>,  tableFor<5, false>, tableFor<5, true>,
                                tableFor<6, false>, tableFor<6, true>};
    return tables.at(2 * (rules.lineLength - Rules::minLineLength) + (rules.exact ? 1 : 0))();
}

ShapeTable::ShapeTable(const Rules& rules)
    : m_rules(rules),
      m_reach(rules.needsExactLine(Mark::X) ? rules.lineLength : rules.lineLength - 1),
      m_inBaseThree{0}
{
    int unit = 1;
    for (int place = 0; place <= 2 * m_reach; ++place) {
        const int worth = place == m_reach ? 0 : unit;
        if (place != m_reach)
            unit *= 3;
        for (int lower = 0; lower < 1 << place; ++lower)
            m_inBaseThree.push_back(m_inBaseThree[lower] + worth);
    }
    m_shapes.resize(unit);
    for (int code = unit - 1; code >= 0; --code)
        m_shapes[code] = classify(code);
}

/// All greater codes are classified already, and they include those with one more own mark.
Shape ShapeTable::classify(int code) const
{
    std::array<int, shapeCount> ways{};
    Shape best = Shape::Dead;
    unsigned own = 0;
    for (int place = 0, unit = 1, rest = code; place < 2 * m_reach; ++place, unit *= 3, rest /= 3) {
        own |= (rest % 3 == 1 ? 1U : 0U) << place;
        if (rest % 3 != 0)
            continue;
        const Shape kind = asAGoal(m_shapes[code + unit]);
        ++ways[static_cast<int>(kind)];
        best = std::max(best, kind);
    }
    const int run = std::countl_one(own << (32 - m_reach)) + 1 + std::countr_one(own >> m_reach);
    if (m_rules.isLine(run, Mark::X))
        return Shape::Five;
    if (run > m_rules.lineLength)
        return m_rules.renju ? Shape::Overline : Shape::Dead;
    const Shape shape = oneMarkShortOf(best, ways[static_cast<int>(best)]);
    return m_rules.renju && shape == Shape::OpenFour && run < 4 ? Shape::DoubleFour : shape;
}

} // namespace ttt::heuristic
