#include "engine/mnk/heuristic/shapes.h"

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

/// Built on first use and never changed.
template <int lineLength, bool exact>
const ShapeTable& tableFor()
{
    static const ShapeTable table(lineLength, exact);
    return table;
}

} // namespace

const ShapeTable& ShapeTable::of(const Rules& rules)
{
    static_assert(Rules::minLineLength == 3 && Rules::maxLineLength == 6);
    constexpr std::array tables{tableFor<3, false>, tableFor<3, true>,  tableFor<4, false>,
                                tableFor<4, true>,  tableFor<5, false>, tableFor<5, true>,
                                tableFor<6, false>, tableFor<6, true>};
    return tables.at(2 * (rules.lineLength - Rules::minLineLength) + (rules.exact ? 1 : 0))();
}

ShapeTable::ShapeTable(int lineLength, bool exact)
    : m_rules{.lineLength = lineLength, .exact = exact},
      m_reach(exact ? lineLength : lineLength - 1), m_inBaseThree{0}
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
        const Shape next = m_shapes[code + unit];
        const Shape kind = next == Shape::OpenThree ? Shape::SplitThree : next;
        ++ways[static_cast<int>(kind)];
        best = std::max(best, kind);
    }
    const int run = std::countl_one(own << (32 - m_reach)) + 1 + std::countr_one(own >> m_reach);
    if (run >= m_rules.lineLength)
        return m_rules.isLine(run, Mark::X) ? Shape::Five : Shape::Dead;
    return oneMarkShortOf(best, ways[static_cast<int>(best)]);
}

} // namespace ttt::heuristic
