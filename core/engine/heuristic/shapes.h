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
    Five        ///< The line itself.
};

constexpr int shapeCount = static_cast<int>(Shape::Five) + 1;

/// The shape for any surroundings of a cell. Threads share it.
class ShapeTable {
public:
    static const ShapeTable& of(const Rules& rules);
    ShapeTable(int lineLength, bool exact);

    /// How many cells on each side matter.
    int reach() const { return m_reach; }
    /// Each argument has a bit for each cell within reach, the cell itself in the middle.
    Shape shapeOf(unsigned own, unsigned blocked) const
    {
        return m_shapes[m_inBaseThree[own] + 2 * m_inBaseThree[blocked]];
    }

private:
    Shape classify(int code) const;

    Rules m_rules;
    int m_reach;
    std::vector<int> m_inBaseThree; ///< The same digits, without the middle one.
    std::vector<Shape> m_shapes;    ///< By code: a digit is 0 if empty, 1 if own, 2 if blocked.
};

} // namespace ttt::heuristic
