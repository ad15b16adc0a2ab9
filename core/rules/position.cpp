#include "rules/position.h"

#include <algorithm>

namespace ttt {

namespace {

const char* explanation(MoveError reason)
{
    switch (reason) {
    case MoveError::GameOver: return "the game is over";
    case MoveError::OffBoard: return "the cell is off the board";
    case MoveError::Taken: break;
    }
    return "the cell is taken";
}

constexpr Cell reversed(Cell direction)
{
    return {-direction.column, -direction.row};
}

} // namespace

IllegalMove::IllegalMove(MoveError reason)
    : std::invalid_argument(explanation(reason)), m_reason(reason)
{
}

std::optional<Mark> Position::at(Cell cell) const
{
    if (!m_rules.contains(cell))
        return std::nullopt;
    for (const Mark mark : bothMarks) {
        if (m_cells[mark][m_rules.indexOf(cell)])
            return mark;
    }
    return std::nullopt;
}

Marks Position::marks() const
{
    Marks all;
    for (const Cell cell : m_rules.cells())
        all.push_back(at(cell));
    return all;
}

std::vector<Cell> Position::legalMoves() const
{
    if (isTerminal())
        return {};
    std::vector<Cell> moves = m_rules.cells();
    std::erase_if(moves, [this](Cell cell) { return at(cell).has_value(); });
    return moves;
}

std::optional<MoveError> Position::whyIllegal(Cell move) const
{
    if (isTerminal())
        return MoveError::GameOver;
    if (!m_rules.contains(move))
        return MoveError::OffBoard;
    if (at(move))
        return MoveError::Taken;
    return std::nullopt;
}

Position Position::result(Cell move) const
{
    if (const auto error = whyIllegal(move))
        throw IllegalMove(*error);

    Position next = *this;
    next.m_cells[sideToMove()].set(m_rules.indexOf(move));
    next.m_hasLine = makesLine(move, sideToMove());
    ++next.m_markCount;
    return next;
}

std::optional<Mark> Position::winner() const
{
    if (!m_hasLine)
        return std::nullopt;
    const Mark lineMaker = opponent(sideToMove());
    return m_rules.misere ? opponent(lineMaker) : lineMaker;
}

int Position::utility() const
{
    if (!winner())
        return 0;
    return winner() == Mark::X ? +1 : -1;
}

std::optional<Outcome> Position::outcome() const
{
    if (!isTerminal())
        return std::nullopt;
    return winner() ? winFor(*winner()) : Outcome::Draw;
}

std::vector<Line> Position::completedLines() const
{
    std::vector<Line> lines;
    const Mark lineMaker = opponent(sideToMove());
    for (const Cell first : m_rules.cells()) {
        for (const Cell direction : lineDirections) {
            if (at(first) != lineMaker || at(step(first, direction, -1)) == lineMaker)
                continue;
            const int length = 1 + runBeyond(first, direction, lineMaker);
            if (length < m_rules.lineLength)
                continue;
            Line& line = lines.emplace_back();
            for (int i = 0; i < length; ++i)
                line.push_back(step(first, direction, i));
        }
    }
    return lines;
}

bool Position::makesLine(Cell cell, Mark mark) const
{
    return std::ranges::any_of(lineDirections, [&](Cell direction) {
        return runBeyond(cell, direction, mark) + 1 + runBeyond(cell, reversed(direction), mark) >=
               m_rules.lineLength;
    });
}

int Position::runBeyond(Cell cell, Cell direction, Mark mark) const
{
    int length = 0;
    while (at(step(cell, direction, length + 1)) == mark)
        ++length;
    return length;
}

bool Position::hasLine(Mark mark) const
{
    return std::ranges::any_of(
        m_rules.cells(), [&](Cell cell) { return at(cell) == mark && makesLine(cell, mark); });
}

Expected<Position, PositionError> Position::fromMarks(const Rules& rules, const Marks& marks)
{
    Position position(rules);
    for (int index = 0; index < rules.cellCount(); ++index) {
        if (const auto mark = marks.at(index)) {
            position.m_cells[*mark].set(index);
            ++position.m_markCount;
        }
    }
    if (position.m_cells.x.count() > position.m_cells.o.count() + 1)
        return PositionError::TooManyX;
    if (position.m_cells.o.count() > position.m_cells.x.count())
        return PositionError::TooManyO;

    const Mark lastMover = opponent(position.sideToMove());
    position.m_hasLine = position.hasLine(lastMover);
    if (position.hasLine(position.sideToMove()))
        return position.m_hasLine ? PositionError::BothHaveLines : PositionError::PlayedAfterLine;
    if (!position.m_hasLine)
        return position;

    // The game ended on one move, so lifting some one mark must undo every line.
    const std::vector<Line> lines = position.completedLines();
    for (const Cell lastMove : lines.front()) {
        Position before = position;
        before.m_cells[lastMover].reset(rules.indexOf(lastMove));
        if (!before.hasLine(lastMover))
            return position;
    }
    return PositionError::SeparateLines;
}

} // namespace ttt
