#include "coach/threats.h"

#include "rules/mnk.h"
#include "rules/renju.h"

#include <map>
#include <set>

namespace ttt {

namespace {

/// The cells that `side` still needs in `line`. None if the opponent has a mark in it, or if it
/// would be an overline that does not count.
std::vector<Cell> gapsIn(const Line& line, const Position& position, Mark side)
{
    const Cell direction{line[1].column - line[0].column, line[1].row - line[0].row};
    if (position.rules().needsExactLine(side) &&
        (position.at(step(line.front(), direction, -1)) == side ||
         position.at(step(line.back(), direction)) == side))
        return {};
    std::vector<Cell> gaps;
    for (const Cell cell : line) {
        if (position.at(cell) == opponent(side))
            return {};
        if (!position.at(cell))
            gaps.push_back(cell);
    }
    return gaps;
}

/// The new threats that each move would make for `side`.
std::map<Cell, std::vector<Threat>> threatsByMove(const Position& position, Mark side)
{
    // In a line with two gaps, filling either one makes a threat on the other.
    std::map<Cell, std::vector<Threat>> threatsAfter;
    for (const Line& line : position.rules().lines()) {
        if (const auto gaps = gapsIn(line, position, side); gaps.size() == 2) {
            threatsAfter[gaps[0]].push_back({gaps[1], line});
            threatsAfter[gaps[1]].push_back({gaps[0], line});
        }
    }
    return threatsAfter;
}

} // namespace

std::vector<Threat> threatsOf(const Position& position, Mark side)
{
    std::vector<Threat> threats;
    for (const Line& line : position.rules().lines()) {
        if (const auto gaps = gapsIn(line, position, side); gaps.size() == 1)
            threats.push_back({gaps.front(), line});
    }
    return threats;
}

std::vector<Cell> threateningMoves(const Position& position, Mark side)
{
    std::vector<Cell> moves;
    for (const auto& [cell, threats] : threatsByMove(position, side))
        moves.push_back(cell);
    return moves;
}

std::vector<Fork> forksOf(const Position& position, Mark side)
{
    std::vector<Fork> forks;
    for (const auto& [cell, threats] : threatsByMove(position, side)) {
        if (cellsOf(threats).size() >= 2)
            forks.push_back({cell, threats});
    }
    return forks;
}

std::vector<Cell> winningMoves(const Position& position)
{
    std::vector<Cell> moves = position.legalMoves();
    std::erase_if(
        moves, [&](Cell move) { return position.result(move).winner() != position.sideToMove(); });
    return moves;
}

std::optional<Cell> forbiddenBlock(const BoardState& board)
{
    if (!board.rules.renju)
        return std::nullopt;
    const auto fivesOf = [&board](Mark side) {
        std::vector<Cell> cells = board.rules.cells();
        std::erase_if(
            cells, [&](Cell cell) { return board.at(cell) || !mnk::makesLine(board, cell, side); });
        return cells;
    };
    const std::vector<Cell> fives = fivesOf(Mark::O);
    if (fives.size() != 1 || !renju::whyForbidden(board, fives.front()) ||
        !fivesOf(Mark::X).empty())
        return std::nullopt;
    return fives.front();
}

std::vector<Cell> cellsOf(const std::vector<Threat>& threats)
{
    std::set<Cell> cells;
    for (const Threat& threat : threats)
        cells.insert(threat.cell);
    return {cells.begin(), cells.end()};
}

} // namespace ttt
