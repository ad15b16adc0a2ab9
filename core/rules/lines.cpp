#include "rules/lines.h"

#include <algorithm>

namespace ttt {

namespace {

/// How many cells in a row hold `mark`, going from `cell` but not counting it.
int runBeyond(const BoardState& board, Cell cell, Cell direction, Mark mark)
{
    int length = 0;
    while (board.at(step(cell, direction, length + 1)) == mark)
        ++length;
    return length;
}

} // namespace

std::vector<Line> linesOfLastMover(const BoardState& board)
{
    std::vector<Line> lines;
    const Mark lineMaker = opponent(board.sideToMove);
    for (const Cell first : board.rules.cells()) {
        for (const Cell direction : lineDirections) {
            if (board.at(first) != lineMaker || board.at(step(first, direction, -1)) == lineMaker)
                continue;
            const int length = 1 + runBeyond(board, first, direction, lineMaker);
            if (!board.rules.isLine(length, lineMaker))
                continue;
            Line& line = lines.emplace_back();
            for (int i = 0; i < length; ++i)
                line.push_back(step(first, direction, i));
        }
    }
    return lines;
}

bool makesLine(const BoardState& board, Cell cell, Mark mark)
{
    return std::ranges::any_of(lineDirections, [&](Cell ahead) {
        const Cell behind{-ahead.column, -ahead.row};
        return board.rules.isLine(
            runBeyond(board, cell, behind, mark) + 1 + runBeyond(board, cell, ahead, mark), mark);
    });
}

bool hasLine(const BoardState& board, Mark mark)
{
    return std::ranges::any_of(board.rules.cells(), [&](Cell cell) {
        return board.at(cell) == mark && makesLine(board, cell, mark);
    });
}

} // namespace ttt
