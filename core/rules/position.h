#pragma once

#include "rules/expected.h"
#include "rules/kind.h"

#include <stdexcept>

namespace ttt {

/// A programming error: a move that may be illegal is first put to Position::whyIllegal().
class IllegalMove : public std::invalid_argument {
public:
    IllegalMove() : std::invalid_argument("the move is not legal") {}
};

/// Why no game can reach an arrangement of marks.
enum class PositionError {
    TooManyX,
    TooManyO,
    BothHaveLines,
    PlayedAfterLine,
    SeparateLines,
    ForbiddenMove
};

/// The content of each cell, in reading order.
using Marks = std::vector<std::optional<Mark>>;

/// A state of the game that play can reach. It is a small value and never changes: a move
/// gives a new position.
class Position {
public:
    Position() = default;
    /// The empty board. `first` must be a side that Rules::mayStart().
    explicit Position(const Rules& rules, Mark first = Mark::X)
        : m_state{.rules = rules, .first = first}
    {
    }
    /// `marks` has one entry for each cell. Only for a kind of game with Tools::setUp.
    static Expected<Position, PositionError> fromMarks(const Rules& rules, const Marks& marks,
                                                       Mark first = Mark::X);
    /// The same with any number of marks for each side, as in a handicap game. Empty if the game
    /// would be over.
    static std::optional<Position> withAnyMarks(const Rules& rules, const Marks& marks,
                                                Mark sideToMove);

    bool operator==(const Position&) const = default;

    const BoardState& state() const { return m_state; }
    const Rules& rules() const { return m_state.rules; }
    const Tools& tools() const { return rules().kind->tools; }
    /// Whether the explorer can draw a tree of it that can be read.
    bool isExplorable() const { return tools().explorer && rules().cellCount() <= 5 * 5; }
    /// Who moved first on the empty board.
    Mark first() const { return m_state.first; }
    /// Empty for an empty cell, and for one off the board.
    std::optional<Mark> at(Cell cell) const { return m_state.at(cell); }
    Marks marks() const;
    int markCount() const { return m_state.markCount(); }

    // The textbook operations.

    Mark sideToMove() const { return m_state.sideToMove; }
    /// In reading order. None once the game is over.
    std::vector<Cell> legalMoves() const;
    /// The position after the side to move plays `move`. Throws IllegalMove.
    Position result(Cell move) const;
    std::optional<Mark> winner() const;
    bool isTerminal() const { return m_state.outcome.has_value(); }
    /// +1 if X has won, -1 if O has, otherwise 0.
    int utility() const;

    std::optional<MoveError> whyIllegal(Cell move) const;
    /// How the board decides the game, if it does. A game can end in other ways too: see Game.
    std::optional<Outcome> outcome() const { return m_state.outcome; }
    /// The lines that ended the game, each at its full length. One move can complete several.
    std::vector<Line> completedLines() const { return referee().completedLines(m_state); }
    /// Whether the game is unfinished, yet a draw however it is played out.
    bool isDead() const { return !isTerminal() && !referee().canBeWon(m_state); }
    Features features() const { return referee().features(m_state); }

    /// Equal for a position that has come round again. Empty in a game where none can.
    std::optional<std::uint32_t> repetitionKey() const { return referee().repetitionKey(m_state); }
    /// The same marks, with the game over. Only a Game can know when that is so.
    Position drawnByRepetition() const;

private:
    const Referee& referee() const { return rules().kind->referee; }

    BoardState m_state;
};

} // namespace ttt
