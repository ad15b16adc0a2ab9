#pragma once

// What a mark on an empty cell would make, all four directions together.

#include "games/mnk/search/heuristic/shapes.h"

namespace ttt::heuristic {

/// A Shape for each direction, in four bits each.
using Shapes = std::uint16_t;

constexpr Shape shapeIn(Shapes shapes, int direction)
{
    return static_cast<Shape>((shapes >> (4 * direction)) & 15);
}

constexpr Shapes withShape(Shapes shapes, int direction, Shape shape)
{
    const int others = shapes & ~(15 << (4 * direction));
    return static_cast<Shapes>(others | static_cast<int>(shape) << (4 * direction));
}

/// Whether any of the shapes is a split three or more. With none, there is no Threat.
constexpr bool mayThreaten(Shapes shapes)
{
    static_assert(static_cast<int>(Shape::SplitThree) == 7);
    return ((shapes + 0x1111) & 0x8888) != 0;
}

enum class Threat : std::uint8_t {
    None,
    /// For X under renju, in place of all below but Five: an overline, two fours or two threes.
    /// Board::isForbidden() says whether the threes are real.
    MaybeForbidden,
    DoubleThree, ///< Two open or split threes, of which one mark can stop only one.
    Four,        ///< The opponent must block.
    FourPlus,    ///< A four, and something to go on with after the block.
    FourThree,   ///< A four, and an open or split three that still stands after the block.
    Fork,        ///< Two cells would complete a line: an open four or a double four.
    Five         ///< A line is made.
};

constexpr int threatCount = static_cast<int>(Threat::Five) + 1;

/// The threats that make one four, the strongest first.
inline constexpr std::array singleFours{Threat::FourThree, Threat::FourPlus, Threat::Four};

struct Prospect {
    // The cell's part in the static evaluation, if its side is to move and if it is not.
    std::int16_t moving = 0;
    std::int16_t waiting = 0;
    // Its part in the ordering score of a move there, by its own side and by the other.
    std::int8_t attack = 0;
    std::int8_t defence = 0;
    Threat threat = Threat::None;
    Shape best = Shape::Dead;
};

/// Whether the shapes hold an overline or two fours, which only a five excuses under renju.
bool isPlainlyForbidden(Shapes shapes);

constexpr bool isOpenOrSplitThree(Shape shape)
{
    return shape == Shape::SplitThree || shape == Shape::OpenThree;
}

/// The prospect of any Shapes of `mark`'s. Threads share it.
const std::vector<Prospect>& prospectTable(const Rules& rules, Mark mark);

} // namespace ttt::heuristic
