#pragma once

#include "rules/rules.h"

#include <bitset>
#include <cstdint>

namespace ttt {

/// All that play depends on. A Position guards one; only a kind's own rules change it.
struct BoardState {
    Rules rules{};
    PerMark<std::bitset<Rules::maxCells>> marks{};
    Mark first = Mark::X; ///< Who moved first on the empty board.
    Mark sideToMove = first;
    std::optional<Outcome> outcome{}; ///< Empty while play goes on.

    // Ultimate. The small boards are numbered 0 to 8 in reading order.
    PerMark<std::bitset<9>> wonBoards{};
    std::bitset<9> closedBoards{};             ///< Won or full.
    std::optional<std::uint8_t> boardToPlay{}; ///< Empty if any open one will do.

    /// Vanishing: the cell of each mark on the board, by Rules::indexOf(), the oldest first.
    std::array<std::uint8_t, 6> byAge{};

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
