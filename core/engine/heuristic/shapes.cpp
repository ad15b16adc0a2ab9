#include "engine/heuristic/shapes.h"

#include "rules/rules.h"

#include <algorithm>

namespace ttt::heuristic {

namespace {

/// The shape that one more mark turns into `shape`.
Shape oneMarkShortOf(Shape shape)
{
    switch (shape) {
    case Shape::Dead: return Shape::Dead;
    case Shape::Five: return Shape::Four;
    case Shape::OpenFour: return Shape::OpenThree;
    case Shape::Four: return Shape::Three;
    case Shape::OpenThree: return Shape::OpenTwo;
    case Shape::Three: return Shape::Two;
    default: return Shape::Lone;
    }
}

/// `table` is already filled for all greater codes, which include those with one more own mark.
Shape shapeOf(int code, int lineLength, const std::vector<Shape>& table)
{
    const int reach = lineLength - 1;
    Shape best = Shape::Dead;
    int completions = 0;
    int run = 0; // Any `reach` digits in a row touch the cell itself, and with it make a line.
    for (int place = 0, unit = 1, rest = code; place < 2 * reach; ++place, unit *= 3, rest /= 3) {
        const auto digit = static_cast<Digit>(rest % 3);
        run = digit == Digit::Own ? run + 1 : 0;
        if (run == reach)
            return Shape::Five;
        if (digit == Digit::Empty) {
            best = std::max(best, table[code + unit]);
            completions += table[code + unit] == Shape::Five ? 1 : 0;
        }
    }
    return completions > 1 ? Shape::OpenFour : oneMarkShortOf(best);
}

/// Built on first use and never changed, so threads can share it.
template <int lineLength>
const std::vector<Shape>& shapesFor()
{
    static const std::vector<Shape> shapes = [] {
        int size = 1;
        for (int place = 0; place < 2 * (lineLength - 1); ++place)
            size *= 3;
        std::vector<Shape> table(size);
        for (int code = size - 1; code >= 0; --code)
            table[code] = shapeOf(code, lineLength, table);
        return table;
    }();
    return shapes;
}

Threat threatOf(const std::array<Shape, 4>& shapes)
{
    const Shape best = std::ranges::max(shapes);
    if (best == Shape::Five)
        return Threat::Five;
    if (best == Shape::OpenFour || std::ranges::count(shapes, Shape::Four) > 1)
        return Threat::Fork;
    return best == Shape::Four ? Threat::Four : Threat::None;
}

/// Shapes that cross are worth more than their sum, since that is where forks come from.
int evaluationOf(const std::array<Shape, 4>& shapes)
{
    constexpr std::array<int, shapeCount> weights{0, 1, 3, 8, 10, 24, 26, 60, 200};
    int sum = 0;
    int crossings = 0;
    for (const Shape shape : shapes) {
        const int weight = weights[static_cast<int>(shape)];
        crossings += sum * weight;
        sum += weight;
    }
    return std::min(sum + crossings / 8, 1000);
}

} // namespace

const std::vector<Shape>& shapeTable(int lineLength)
{
    static_assert(Rules::minLineLength == 3 && Rules::maxLineLength == 6);
    constexpr std::array tables{shapesFor<3>, shapesFor<4>, shapesFor<5>, shapesFor<6>};
    return tables.at(lineLength - Rules::minLineLength)();
}

const std::vector<Prospect>& prospectTable()
{
    static const std::vector<Prospect> prospects = [] {
        constexpr int size = shapeCount * shapeCount * shapeCount * shapeCount;
        std::vector<Prospect> table(size);
        for (int code = 0; code < size; ++code) {
            std::array<Shape, 4> shapes{};
            for (int rest = code; Shape & shape : shapes) {
                shape = static_cast<Shape>(rest % shapeCount);
                rest /= shapeCount;
            }
            table[prospectIndex(shapes)] = {threatOf(shapes),
                                            static_cast<std::int16_t>(evaluationOf(shapes))};
        }
        return table;
    }();
    return prospects;
}

} // namespace ttt::heuristic
