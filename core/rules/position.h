#pragma once

#include "rules/expected.h"
#include "rules/rules.h"

#include <bitset>
#include <stdexcept>

namespace ttt {

enum class Outcome { XWon, OWon, Draw };

constexpr Outcome winFor(Mark mark)
{
    return mark == Mark::X ? Outcome::XWon : Outcome::OWon;
}

enum class MoveError { GameOver, OffBoard, Taken };

class IllegalMove : public std::invalid_argument {
public:
    explicit IllegalMove(MoveError reason);
    MoveError reason() const { return m_reason; }

private:
    MoveError m_reason;
};

/// Why no game can reach an arrangement of marks.
enum class PositionError { TooManyX, TooManyO, BothHaveLines, PlayedAfterLine, SeparateLines };

/// The content of each cell, in reading order.
using Marks = std::vector<std::optional<Mark>>;

/// A state of the game that play can reach. It is a small value and never changes: a move
/// gives a new position.
class Position {
public:
    /// The empty board.
    Position() = default;
    explicit Position(const Rules& rules) : m_rules(rules) {}
    /// `marks` has one entry for each cell of the board.
    static Expected<Position, PositionError> fromMarks(const Rules& rules, const Marks& marks);

    bool operator==(const Position&) const = default;

    const Rules& rules() const { return m_rules; }
    /// Empty for an empty cell, and for one off the board.
    std::optional<Mark> at(Cell cell) const;
    Marks marks() const;
    int markCount() const { return m_markCount; }

    // The textbook operations.

    Mark sideToMove() const { return m_markCount % 2 == 0 ? Mark::X : Mark::O; }
    /// In reading order. None once the game is over.
    std::vector<Cell> legalMoves() const;
    /// The position after the side to move plays `move`. Throws IllegalMove.
    Position result(Cell move) const;
    std::optional<Mark> winner() const;
    bool isTerminal() const { return m_hasLine || m_markCount == m_rules.cellCount(); }
    /// +1 if X has won, -1 if O has, otherwise 0.
    int utility() const;

    std::optional<MoveError> whyIllegal(Cell move) const;
    /// Empty while the game goes on.
    std::optional<Outcome> outcome() const;
    /// The lines that ended the game, each at its full length. One move can complete several.
    std::vector<Line> completedLines() const;
    /// Whether `mark` on `cell` is, or would be, part of a line.
    bool makesLine(Cell cell, Mark mark) const;

private:
    /// How many cells in a row hold `mark`, going from `cell` but not counting it.
    int runBeyond(Cell cell, Cell direction, Mark mark) const;
    bool hasLine(Mark mark) const;

    Rules m_rules;
    PerMark<std::bitset<Rules::maxCells>> m_cells;
    int m_markCount = 0;
    bool m_hasLine = false; ///< Made by whoever moved last, since a line ends the game.
};

} // namespace ttt
