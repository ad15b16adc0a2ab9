#pragma once

// Threats and forks on the 3×3 board, found by putting marks down rather than by the coach's code.

#include "rules/position.h"

#include <QTest>

#include <algorithm>

namespace ttt::testing {

inline bool among(const std::vector<Cell>& cells, Cell cell)
{
    return std::ranges::count(cells, cell) > 0;
}

/// A board on which either side may put a mark at any time.
struct Scratch {
    Rules rules;
    Marks marks;

    explicit Scratch(const Position& position) : rules(position.rules()), marks(position.marks()) {}

    Scratch with(Cell cell, Mark mark) const
    {
        Scratch next = *this;
        next.marks[rules.indexOf(cell)] = mark;
        return next;
    }
    std::vector<Cell> emptyCells() const
    {
        std::vector<Cell> cells = rules.cells();
        std::erase_if(cells, [&](Cell cell) { return marks[rules.indexOf(cell)].has_value(); });
        return cells;
    }
    bool hasLine(Mark mark) const
    {
        static const std::vector<Line> lines = Rules().lines();
        return std::ranges::any_of(lines, [&](const Line& line) {
            return std::ranges::all_of(line,
                                       [&](Cell c) { return marks[rules.indexOf(c)] == mark; });
        });
    }
    std::vector<Cell> completing(Mark mark) const
    {
        std::vector<Cell> cells = emptyCells();
        std::erase_if(cells, [&](Cell cell) { return !with(cell, mark).hasLine(mark); });
        return cells;
    }
    std::vector<Cell> forking(Mark mark) const
    {
        std::vector<Cell> cells = emptyCells();
        std::erase_if(cells,
                      [&](Cell cell) { return with(cell, mark).completing(mark).size() < 2; });
        return cells;
    }
    /// Whether `move` makes a threat, and the block does not make a fork.
    bool threatensSafely(Cell move, Mark mark) const
    {
        const Scratch after = with(move, mark);
        const std::vector<Cell> blocks = after.completing(mark);
        return !blocks.empty() && !among(after.forking(opponent(mark)), blocks.front());
    }
};

inline bool isCorner(Cell cell)
{
    return cell.column != 1 && cell.row != 1;
}

inline bool isEdge(Cell cell)
{
    return (cell.column == 1) != (cell.row == 1);
}

inline void addClassicAndMisereRows()
{
    QTest::addColumn<Rules>("rules");
    QTest::newRow("classic") << Rules();
    QTest::newRow("misere") << misereRules;
}

} // namespace ttt::testing
