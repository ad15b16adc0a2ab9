#pragma once

#include "rules/rules.h"

#include <bitset>
#include <cstdint>

namespace ttt {

/// All that play depends on. A Position holds one, and only a Referee makes moves on it.
struct BoardState {
    Rules rules{};
    PerMark<std::bitset<Rules::maxCells>> marks{};
    Mark first = Mark::X; ///< Who moved first on the empty board.
    Mark sideToMove = first;
    std::optional<Outcome> outcome{}; ///< Empty while play goes on.

    /// For whatever else a kind of game has to remember. Only its own folder knows the meaning.
    std::array<std::uint16_t, 6> extra{};

    bool operator==(const BoardState&) const = default;

    /// Empty for an empty cell, and for one off the board.
    std::optional<Mark> at(Cell cell) const
    {
        for (const Mark mark : bothMarks) {
            if (rules.contains(cell) && marks[mark][rules.indexOf(cell)])
                return mark;
        }
        return std::nullopt;
    }
    int markCount() const { return static_cast<int>((marks.x | marks.o).count()); }
};

enum class MoveError {
    GameOver,
    OffBoard,
    Taken,
    NotAllowed, ///< For a rule that needs no words of its own.
    NotGoneYet,
    BoardClosed,
    WrongBoard,
    // Renju's forbidden moves.
    Overline,
    DoubleFour,
    DoubleThree
};

constexpr bool isForbiddenMove(MoveError error)
{
    return error == MoveError::Overline || error == MoveError::DoubleFour ||
           error == MoveError::DoubleThree;
}

} // namespace ttt
