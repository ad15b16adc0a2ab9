#include "rules/vanishing.h"

#include "rules/mnk.h"

#include <algorithm>

namespace ttt::vanishing {

std::optional<RulesError> whyInvalid(const Rules& rules)
{
    return rules == usualRules ? std::nullopt : std::optional(RulesError::NotOfThisGame);
}

std::optional<Cell> nextToGo(const BoardState& board, Mark side)
{
    if (board.marks[side].count() < mostMarks / 2)
        return std::nullopt;
    const Cell oldest = board.rules.cellAt(board.byAge[0]);
    return board.at(oldest) == side ? oldest : board.rules.cellAt(board.byAge[1]);
}

std::optional<MoveError> whyIllegal(const BoardState& board, Cell move)
{
    if (!board.at(move))
        return std::nullopt;
    return move == nextToGo(board, board.sideToMove) ? MoveError::NotGoneYet : MoveError::Taken;
}

void play(BoardState& board, Cell move)
{
    const Mark mover = board.sideToMove;
    if (board.markCount() == mostMarks) {
        board.marks[mover].reset(board.byAge.front());
        std::ranges::rotate(board.byAge, board.byAge.begin() + 1);
    }
    board.byAge.at(board.markCount()) = board.rules.indexOf(move);
    board.marks[mover].set(board.rules.indexOf(move));
    if (mnk::makesLine(board, move, mover))
        board.outcome = winFor(mover);
}

bool canBeWon(const BoardState&)
{
    return true; // the board never fills
}

Features features(const BoardState& board)
{
    if (board.outcome || board.markCount() < mostMarks - 1)
        return {};
    return {.fading = board.rules.cellAt(board.byAge.front())};
}

std::uint32_t repetitionKey(const BoardState& board)
{
    std::uint32_t key = board.sideToMove == Mark::X ? 1 : 2;
    for (int age = 0; age < board.markCount(); ++age)
        key = key * 10 + board.byAge.at(age);
    return key;
}

} // namespace ttt::vanishing
