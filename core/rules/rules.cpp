#include "rules/rules.h"

#include "rules/kind.h"

#include <algorithm>
#include <cstdlib>

namespace ttt {

Rules Rules::forBoard(int width, int height)
{
    const int shorterSide = std::min(width, height);
    if (shorterSide <= 3)
        return {width, height, 3};
    return {width, height, shorterSide <= 6 ? 4 : 5};
}

std::optional<RulesError> Rules::whyInvalid() const
{
    return kind->referee.whyInvalid(*this);
}

Cell Rules::mirrored(Cell cell, int symmetry) const
{
    // Each is some choice of three flips, one for each bit.
    if ((symmetry & 1) != 0)
        cell.column = width - 1 - cell.column;
    if ((symmetry & 2) != 0)
        cell.row = height - 1 - cell.row;
    if ((symmetry & 4) != 0)
        std::swap(cell.column, cell.row);
    return cell;
}

int Rules::ringOf(Cell cell) const
{
    return std::max(std::abs(2 * cell.column + 1 - width), std::abs(2 * cell.row + 1 - height)) / 2;
}

std::vector<Cell> Rules::cells() const
{
    std::vector<Cell> all;
    all.reserve(cellCount());
    for (int index = 0; index < cellCount(); ++index)
        all.push_back(cellAt(index));
    return all;
}

std::vector<Line> Rules::lines() const
{
    std::vector<Line> all;
    for (const Cell first : cells()) {
        for (const Cell direction : lineDirections) {
            if (!contains(step(first, direction, lineLength - 1)))
                continue;
            Line& line = all.emplace_back();
            for (int i = 0; i < lineLength; ++i)
                line.push_back(step(first, direction, i));
        }
    }
    return all;
}

} // namespace ttt
