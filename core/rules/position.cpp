#include "rules/position.h"

#include "rules/lines.h"

namespace ttt {

namespace {

void putOn(BoardState& board, const Marks& marks)
{
    for (int index = 0; index < board.rules.cellCount(); ++index) {
        if (const auto mark = marks.at(index))
            board.marks[*mark].set(index);
    }
}

} // namespace

Marks Position::marks() const
{
    Marks all;
    for (const Cell cell : rules().cells())
        all.push_back(at(cell));
    return all;
}

std::vector<Cell> Position::legalMoves() const
{
    std::vector<Cell> moves = rules().cells();
    std::erase_if(moves, [this](Cell cell) { return whyIllegal(cell).has_value(); });
    return moves;
}

std::optional<MoveError> Position::whyIllegal(Cell move) const
{
    if (isTerminal())
        return MoveError::GameOver;
    if (!rules().contains(move))
        return MoveError::OffBoard;
    return referee().whyIllegal(m_state, move);
}

Position Position::result(Cell move) const
{
    if (whyIllegal(move))
        throw IllegalMove();

    Position next = *this;
    referee().play(next.m_state, move);
    next.m_state.sideToMove = opponent(sideToMove());
    return next;
}

std::optional<Mark> Position::winner() const
{
    return outcome() ? winnerOf(*outcome()) : std::nullopt;
}

int Position::utility() const
{
    if (!winner())
        return 0;
    return winner() == Mark::X ? +1 : -1;
}

Position Position::drawnByRepetition() const
{
    Position drawn = *this;
    drawn.m_state.outcome = Outcome::Draw;
    return drawn;
}

std::optional<Position> Position::withAnyMarks(const Rules& rules, const Marks& marks,
                                               Mark sideToMove)
{
    Position position(rules, sideToMove);
    BoardState& board = position.m_state;
    putOn(board, marks);
    const bool isOver =
        position.legalMoves().empty() || hasLine(board, Mark::X) || hasLine(board, Mark::O);
    return isOver ? std::nullopt : std::optional(position);
}

Expected<Position, PositionError> Position::fromMarks(const Rules& rules, const Marks& marks,
                                                      Mark first)
{
    Position position(rules, first);
    BoardState& board = position.m_state;
    putOn(board, marks);
    const auto countOf = [&](Mark mark) { return static_cast<int>(board.marks[mark].count()); };
    const int lead = countOf(first) - countOf(opponent(first));
    if (lead < 0 || lead > 1)
        return countOf(Mark::X) > countOf(Mark::O) ? PositionError::TooManyX
                                                   : PositionError::TooManyO;
    if (position.markCount() == 0)
        return position;

    board.sideToMove = lead == 0 ? first : opponent(first);
    const Mark lastMover = opponent(board.sideToMove);
    if (hasLine(board, board.sideToMove))
        return hasLine(board, lastMover) ? PositionError::BothHaveLines
                                         : PositionError::PlayedAfterLine;

    // Look for a mark that can have been the last move: without it, the game was not yet over.
    const std::vector<Line> lines = position.completedLines();
    PositionError error = PositionError::SeparateLines;
    for (const Cell lastMove : lines.empty() ? rules.cells() : lines.front()) {
        if (position.at(lastMove) != lastMover)
            continue;
        Position before = position;
        before.m_state.marks[lastMover].reset(rules.indexOf(lastMove));
        before.m_state.sideToMove = lastMover;
        if (hasLine(before.m_state, lastMover))
            continue;
        if (!before.whyIllegal(lastMove))
            return before.result(lastMove);
        error = PositionError::ForbiddenMove;
    }
    return error;
}

} // namespace ttt
