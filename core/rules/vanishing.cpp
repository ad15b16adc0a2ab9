#include "rules/vanishing.h"

#include "rules/mnk.h"

#include <algorithm>

namespace ttt::vanishing {

namespace {

class Traits final : public KindTraits {
public:
    constexpr Traits() : KindTraits("vanishing", {}, vanishing::usualRules) {}

    std::optional<RulesError> whyInvalid(const Rules& rules) const override
    {
        return rules == usualRules ? std::nullopt : std::optional(RulesError::NotOfThisGame);
    }

    std::optional<MoveError> whyIllegal(const BoardState& board, Cell move) const override
    {
        if (!board.at(move))
            return std::nullopt;
        return move == nextToGo(board, board.sideToMove) ? MoveError::NotGoneYet : MoveError::Taken;
    }

    void play(BoardState& board, Cell move) const override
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

    std::vector<Line> completedLines(const BoardState& board) const override
    {
        return mnk::linesOfLastMover(board);
    }

    bool canBeWon(const BoardState&) const override
    {
        return true; // the board never fills
    }

    Features features(const BoardState& board) const override
    {
        if (board.outcome || board.markCount() < mostMarks - 1)
            return {};
        return {.fading = board.rules.cellAt(board.byAge.front())};
    }

    std::optional<std::uint32_t> repetitionKey(const BoardState& board) const override
    {
        std::uint32_t digits = board.sideToMove == Mark::X ? 1 : 2;
        for (int age = 0; age < board.markCount(); ++age)
            digits = digits * 10 + board.byAge.at(age);
        return digits;
    }
};

} // namespace

const KindTraits& traits()
{
    static constexpr Traits instance;
    return instance;
}

std::optional<Cell> nextToGo(const BoardState& board, Mark side)
{
    if (board.marks[side].count() < mostMarks / 2)
        return std::nullopt;
    const Cell oldest = board.rules.cellAt(board.byAge[0]);
    return board.at(oldest) == side ? oldest : board.rules.cellAt(board.byAge[1]);
}

} // namespace ttt::vanishing
