#include "games/mnk/renju.h"

#include "rules/lines.h"

#include <algorithm>

namespace ttt::renju {

namespace {

/// X's unbroken stones in one direction through a cell, which counts as one of them.
struct Run {
    int length = 1;
    std::array<Cell, 2> ends{}; ///< The cell just beyond it on each side.
};

Run runThrough(const BoardState& board, Cell cell, Cell direction)
{
    int behind = 1;
    while (board.at(step(cell, direction, -behind)) == Mark::X)
        ++behind;
    int ahead = 1;
    while (board.at(step(cell, direction, ahead)) == Mark::X)
        ++ahead;
    return {behind + ahead - 1, {step(cell, direction, -behind), step(cell, direction, ahead)}};
}

bool isVacant(const BoardState& board, Cell cell)
{
    return board.rules.contains(cell) && !board.at(cell);
}

BoardState withStone(BoardState board, Cell cell)
{
    board.marks.x.set(board.rules.indexOf(cell));
    return board;
}

bool makesFive(const BoardState& board, Cell move)
{
    return std::ranges::any_of(lineDirections, [&](Cell direction) {
        return runThrough(board, move, direction).length == 5;
    });
}

/// On how many cells one more stone would make exactly five of `run`.
int waysToFive(const BoardState& board, const Run& run, Cell direction)
{
    return static_cast<int>(std::ranges::count_if(run.ends, [&](Cell end) {
        return isVacant(board, end) && runThrough(board, end, direction).length == 5;
    }));
}

/// .xxxx.
bool isOpenFour(const BoardState& board, const Run& run, Cell direction)
{
    return run.length == 4 && waysToFive(board, run, direction) == 2;
}

/// An open four is one four, but x.xXx.x is two.
int foursIn(const BoardState& board, const Run& run, Cell direction)
{
    return isOpenFour(board, run, direction) ? 1 : waysToFive(board, run, direction);
}

/// The cells on which one more stone would make an open four of `run`.
std::vector<Cell> waysToOpenFour(const BoardState& board, const Run& run, Cell direction)
{
    std::vector<Cell> ways;
    for (const Cell end : run.ends) {
        const Run longer = runThrough(board, end, direction);
        if (isVacant(board, end) && longer.length == 4 &&
            isOpenFour(withStone(board, end), longer, direction))
            ways.push_back(end);
    }
    return ways;
}

} // namespace

std::optional<MoveError> whyForbidden(const BoardState& board, Cell move)
{
    if (makesFive(board, move))
        return std::nullopt;

    const BoardState after = withStone(board, move);
    int fours = 0;
    std::vector<std::vector<Cell>> seemingThrees; // Each as its ways to an open four.
    for (const Cell direction : lineDirections) {
        const Run run = runThrough(after, move, direction);
        if (run.length > 5)
            return MoveError::Overline;
        fours += foursIn(after, run, direction);
        const std::vector<Cell> ways = waysToOpenFour(after, run, direction);
        if (!ways.empty())
            seemingThrees.push_back(ways);
    }
    if (fours >= 2)
        return MoveError::DoubleFour;
    if (seemingThrees.size() < 2)
        return std::nullopt;

    // A three counts only if its open four could really be played, and would not end the game.
    const auto isPlayable = [&](Cell way) {
        return !makesFive(after, way) && !whyForbidden(after, way);
    };
    const auto threes = std::ranges::count_if(seemingThrees, [&](const std::vector<Cell>& ways) {
        return std::ranges::any_of(ways, isPlayable);
    });
    return threes >= 2 ? std::optional(MoveError::DoubleThree) : std::nullopt;
}

std::optional<Cell> forbiddenBlock(const BoardState& board)
{
    if (!board.rules.renju)
        return std::nullopt;
    const auto fivesOf = [&board](Mark side) {
        std::vector<Cell> cells = board.rules.cells();
        std::erase_if(cells,
                      [&](Cell cell) { return board.at(cell) || !makesLine(board, cell, side); });
        return cells;
    };
    const std::vector<Cell> fives = fivesOf(Mark::O);
    if (fives.size() != 1 || !whyForbidden(board, fives.front()) || !fivesOf(Mark::X).empty())
        return std::nullopt;
    return fives.front();
}

} // namespace ttt::renju
