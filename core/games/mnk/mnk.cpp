#include "games/mnk/mnk.h"

#include "coach/puzzles/winning_sets.h"
#include "games/mnk/renju.h"
#include "rules/lines.h"

#include <algorithm>

namespace ttt::mnk {

namespace {

std::optional<MoveError> whyClosedTo(Mark mark, const BoardState& board, Cell cell)
{
    if (board.at(cell))
        return MoveError::Taken;
    return board.rules.renju && mark == Mark::X ? renju::whyForbidden(board, cell) : std::nullopt;
}

bool canMove(const BoardState& board, Mark mark)
{
    for (int index = 0; index < board.rules.cellCount(); ++index) {
        if (!whyClosedTo(mark, board, board.rules.cellAt(index)))
            return true;
    }
    return false;
}

class MnkReferee final : public Referee {
public:
    std::optional<RulesError> whyInvalid(const Rules& rules) const override
    {
        const auto [shorter, longer] = std::minmax(rules.width, rules.height);
        if (shorter < Rules::minSide || longer > Rules::maxSide)
            return RulesError::SideOutOfRange;
        if (rules.lineLength < Rules::minLineLength || rules.lineLength > Rules::maxLineLength)
            return RulesError::LineOutOfRange;
        if (rules.lineLength > longer)
            return RulesError::LineDoesNotFit;
        if (rules.renju && rules != renjuRules)
            return RulesError::NotRenju;
        return rules.mostBoards ? std::optional(RulesError::NotOfThisGame) : std::nullopt;
    }

    std::optional<MoveError> whyIllegal(const BoardState& board, Cell move) const override
    {
        return whyClosedTo(board.sideToMove, board, move);
    }

    void play(BoardState& board, Cell move) const override
    {
        const Mark mover = board.sideToMove;
        board.marks[mover].set(board.rules.indexOf(move));
        if (makesLine(board, move, mover))
            board.outcome = winFor(board.rules.misere ? opponent(mover) : mover);
        else if (!canMove(board, opponent(mover)))
            board.outcome = Outcome::Draw;
    }

    std::vector<Line> completedLines(const BoardState& board) const override
    {
        return linesOfLastMover(board);
    }

    bool canBeWon(const BoardState& board) const override
    {
        const int empty = board.rules.cellCount() - board.markCount();
        return std::ranges::any_of(board.rules.lines(), [&](const Line& line) {
            PerMark<int> held;
            for (const Cell cell : line) {
                if (const auto mark = board.at(cell))
                    ++held[*mark];
            }
            return std::ranges::any_of(bothMarks, [&](Mark side) {
                const int turnsLeft = (empty + (side == board.sideToMove ? 1 : 0)) / 2;
                return held[opponent(side)] == 0 &&
                       held[side] + turnsLeft >= board.rules.lineLength;
            });
        });
    }

    Features features(const BoardState& board) const override
    {
        Features found;
        if (!board.rules.renju || board.outcome)
            return found;
        for (const Cell cell : board.rules.cells()) {
            const auto error = whyIllegal(board, cell);
            if (error && isForbiddenMove(*error))
                found.forbidden.push_back({cell, *error});
        }
        return found;
    }
};

constexpr MnkReferee referee;

} // namespace

} // namespace ttt::mnk

const ttt::Kind ttt::mnkKind{.key = "mnk",
                             .usualRules = classicRules,
                             .tools = {.setUp = true, .explorer = true, .programs = true},
                             .referee = mnk::referee,
                             .searcher = mnk::searcher,
                             .ideas = mnk::ideas,
                             .words = mnk::words,
                             .winningSets = setsOfLines};
