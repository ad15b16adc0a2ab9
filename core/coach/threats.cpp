#include "coach/threats.h"

#include <map>
#include <set>

namespace ttt {

namespace {

/// A line with no mark of the opponent's, and the cells that it still needs.
struct OpenLine {
    Line line;
    std::vector<Cell> gaps;
};

/// How many marks `side` has in the line from `first` on. Empty if that leaves the board, holds a
/// mark of the opponent's, or would be an overline that does not count.
std::optional<int> marksInLine(const Position& position, Mark side, Cell first, Cell direction)
{
    const Rules& rules = position.rules();
    if (!rules.contains(step(first, direction, rules.lineLength - 1)))
        return std::nullopt;
    if (rules.needsExactLine(side) &&
        (position.at(step(first, direction, -1)) == side ||
         position.at(step(first, direction, rules.lineLength)) == side))
        return std::nullopt;
    int marks = 0;
    for (int index = 0; index < rules.lineLength; ++index) {
        const auto mark = position.at(step(first, direction, index));
        if (mark == opponent(side))
            return std::nullopt;
        marks += mark ? 1 : 0;
    }
    return marks;
}

std::vector<OpenLine> linesLacking(int gaps, const Position& position, Mark side)
{
    const int length = position.rules().lineLength;
    std::vector<OpenLine> found;
    for (const Cell first : position.rules().cells()) {
        for (const Cell direction : lineDirections) {
            if (marksInLine(position, side, first, direction) != length - gaps)
                continue;
            OpenLine& open = found.emplace_back();
            for (int index = 0; index < length; ++index) {
                open.line.push_back(step(first, direction, index));
                if (!position.at(open.line.back()))
                    open.gaps.push_back(open.line.back());
            }
        }
    }
    return found;
}

} // namespace

std::vector<Threat> threatsOf(const Position& position, Mark side)
{
    std::vector<Threat> threats;
    for (const auto& [line, gaps] : linesLacking(1, position, side))
        threats.push_back({gaps.front(), line});
    return threats;
}

std::vector<Fork> forksOf(const Position& position, Mark side)
{
    // In a line with two gaps, filling either one makes a threat on the other.
    std::map<Cell, std::vector<Threat>> threatsAfter;
    for (const auto& [line, gaps] : linesLacking(2, position, side)) {
        threatsAfter[gaps[0]].push_back({gaps[1], line});
        threatsAfter[gaps[1]].push_back({gaps[0], line});
    }
    std::vector<Fork> forks;
    for (const auto& [cell, threats] : threatsAfter) {
        if (cellsOf(threats).size() >= 2)
            forks.push_back({cell, threats});
    }
    return forks;
}

std::vector<Cell> cellsOf(const std::vector<Threat>& threats)
{
    std::set<Cell> cells;
    for (const Threat& threat : threats)
        cells.insert(threat.cell);
    return {cells.begin(), cells.end()};
}

} // namespace ttt
