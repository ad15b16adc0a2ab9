#include "rules/mnk.h"

#include "rules/renju.h"

#include <algorithm>

namespace ttt::mnk {

namespace {

/// How many cells in a row hold `mark`, going from `cell` but not counting it.
int runBeyond(const BoardState& board, Cell cell, Cell direction, Mark mark)
{
    int length = 0;
    while (board.at(step(cell, direction, length + 1)) == mark)
        ++length;
    return length;
}

std::optional<MoveError> whyClosedTo(Mark mark, const BoardState& board, Cell cell)
{
    if (board.at(cell))
        return MoveError::Taken;
    return board.rules.renju && mark == Mark::X ? renju::whyForbidden(board, cell) : std::nullopt;
}

class Traits final : public KindTraits {
public:
    constexpr Traits() : KindTraits("mnk", {.setUp = true, .explorer = true, .programs = true}, {})
    {
    }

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

} // namespace

const KindTraits& traits()
{
    static constexpr Traits instance;
    return instance;
}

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

bool canMove(const BoardState& board, Mark mark)
{
    for (int index = 0; index < board.rules.cellCount(); ++index) {
        if (!whyClosedTo(mark, board, board.rules.cellAt(index)))
            return true;
    }
    return false;
}

} // namespace ttt::mnk
