#pragma once

// What a mark on an empty cell would make. The names are those of five in a row and serve every
// line length: a "four" is one mark short of a line, a "three" two short.

#include <array>
#include <cstdint>
#include <vector>

namespace ttt::heuristic {

/// What the mark would make in one direction, from least to most.
enum class Shape : std::uint8_t {
    Dead,      ///< No room for a line.
    Lone,      ///< Room for a line, and no more.
    Two,       ///< One mark from a Three.
    OpenTwo,   ///< One mark from an OpenThree.
    Three,     ///< One mark from a Four.
    OpenThree, ///< One mark from an OpenFour.
    Four,      ///< One cell completes the line.
    OpenFour,  ///< Two cells do.
    Five       ///< The line itself.
};

/// The lineLength - 1 cells on each side of a cell, in one direction, as the digits of a number
/// in base 3, the farthest cell behind first.
using Surroundings = std::uint16_t;

enum class Digit { Empty, Own, Blocked };

/// The shape for each Surroundings.
const std::vector<Shape>& shapeTable(int lineLength);

/// What the mark would force, all directions together.
enum class Threat : std::uint8_t {
    None,
    Four, ///< The opponent must block.
    Fork, ///< Two cells would complete a line, and the opponent can block only one.
    Five  ///< A line is made.
};

struct Prospect {
    Threat threat = Threat::None;
    std::int16_t evaluation = 0; ///< 0 only if no line can pass through the cell.
};

/// The prospect for every four shapes, at prospectIndex().
const std::vector<Prospect>& prospectTable();

constexpr int shapeCount = static_cast<int>(Shape::Five) + 1;

constexpr int prospectIndex(const std::array<Shape, 4>& shapes)
{
    const auto digit = [&shapes](int direction) { return static_cast<int>(shapes[direction]); };
    return ((digit(0) * shapeCount + digit(1)) * shapeCount + digit(2)) * shapeCount + digit(3);
}

} // namespace ttt::heuristic
