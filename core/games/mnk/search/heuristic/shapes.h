#pragma once

// What a mark on an empty cell would make in one direction. The names are those of five in a row
// and serve every line length: a "four" is one mark short of a line, a "three" two short.

#include "rules/rules.h"

#include <cstdint>

namespace ttt::heuristic {

/// From least to most. The examples show the marks once the new one is among them.
enum class Shape : std::uint8_t {
    Dead,       ///< No room for a line.
    One,        ///< ox....
    OpenOne,    ///< .x....
    Two,        ///< oxx...
    OpenTwo,    ///< .x..x.
    WideTwo,    ///< ..xx...   three or more cells make an open or split three
    Three,      ///< oxxx..
    SplitThree, ///< .xx.x.    one cell makes an open four
    OpenThree,  ///< ..xxx..   two do
    Four,       ///< oxxxx.
    OpenFour,   ///< .xxxx.
    Five,       ///< The line itself.
    // Only X under renju makes these two, and may not. They are outside the order.
    Overline,  ///< xxxxxx
    DoubleFour ///< x.xxx.x
};

/// Of those in the order.
constexpr int shapeCount = static_cast<int>(Shape::Five) + 1;

/// The shape as it would be if nothing were forbidden.
constexpr Shape unrestricted(Shape shape)
{
    if (shape == Shape::Overline)
        return Shape::Dead;
    return shape == Shape::DoubleFour ? Shape::OpenFour : shape;
}

/// The shape for any surroundings of a cell. Threads share it.
class ShapeTable {
public:
    static const ShapeTable& of(const Rules& rules, Mark mark);
    /// For X. Of the rules, only the line and what counts as one matter.
    explicit ShapeTable(const Rules& rules);

    /// How many cells on each side matter.
    int reach() const { return m_reach; }
    /// For the cell at `bit` of a row, column or diagonal. `own` and `blocked` have a bit for each
    /// of its cells, and for reach() more beyond each end.
    Shape shapeAt(int bit, std::uint32_t own, std::uint32_t blocked) const
    {
        const auto digitsOf = [&](std::uint32_t cells) {
            const std::uint32_t withinReach = (2U << 2 * m_reach) - 1;
            return m_inBaseThree[cells >> (bit - m_reach) & withinReach];
        };
        return m_shapes[digitsOf(own) + 2 * digitsOf(blocked)];
    }

private:
    Shape classify(int code) const;

    Rules m_rules;
    int m_reach;
    std::vector<int>
        m_inBaseThree; ///< By the bits within reach: the same digits, less the middle one.
    std::vector<Shape> m_shapes; ///< By code: a digit is 0 if empty, 1 if own, 2 if blocked.
};

} // namespace ttt::heuristic
