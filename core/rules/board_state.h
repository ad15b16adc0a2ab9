#pragma once

#include "rules/rules.h"

#include <bitset>

namespace ttt {

/// All that play depends on. A Position guards one; only a kind's own rules change it.
struct BoardState {
    Rules rules{};
    PerMark<std::bitset<Rules::maxCells>> marks{};
    Mark first = Mark::X; ///< Who moved first on the empty board.
    Mark sideToMove = first;
    std::optional<Outcome> outcome{}; ///< Empty while play goes on.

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

enum class MoveError { GameOver, OffBoard, Taken };

} // namespace ttt
