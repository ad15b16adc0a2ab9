#include "games/vanishing/vanishing.h"

#include "rules/lines.h"

#include <algorithm>

namespace ttt::vanishing {

namespace {

class VanishingReferee final : public Referee {
public:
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
            board.marks[mover].reset(board.extra.front());
            std::ranges::rotate(board.extra, board.extra.begin() + 1);
        }
        board.extra.at(board.markCount()) = board.rules.indexOf(move);
        board.marks[mover].set(board.rules.indexOf(move));
        if (makesLine(board, move, mover))
            board.outcome = winFor(mover);
    }

    std::vector<Line> completedLines(const BoardState& board) const override
    {
        return linesOfLastMover(board);
    }

    bool canBeWon(const BoardState&) const override
    {
        return true; // the board never fills
    }

    Features features(const BoardState& board) const override
    {
        Features found;
        for (int age = 0; age < board.markCount(); ++age)
            found.byAge.push_back(board.rules.cellAt(board.extra.at(age)));
        if (!board.outcome && board.markCount() >= mostMarks - 1)
            found.fading = found.byAge.front();
        return found;
    }

    std::optional<std::uint32_t> repetitionKey(const BoardState& board) const override
    {
        std::uint32_t digits = board.sideToMove == Mark::X ? 1 : 2;
        for (int age = 0; age < board.markCount(); ++age)
            digits = digits * 10 + board.extra.at(age);
        return digits;
    }
};

constexpr VanishingReferee referee;

} // namespace

std::optional<Cell> nextToGo(const BoardState& board, Mark side)
{
    if (board.marks[side].count() < mostMarks / 2)
        return std::nullopt;
    const Cell oldest = board.rules.cellAt(board.extra[0]);
    return board.at(oldest) == side ? oldest : board.rules.cellAt(board.extra[1]);
}

} // namespace ttt::vanishing

const ttt::Kind ttt::vanishingKind{.key = "vanishing",
                                   .usualRules = vanishing::usualRules,
                                   .referee = vanishing::referee,
                                   .searcher = vanishing::searcher,
                                   .ideas = vanishing::ideas,
                                   .words = vanishing::words};
