#pragma once

#include "engine/heuristic/cell_set.h"
#include "engine/heuristic/shapes.h"
#include "engine/transposition_table.h"
#include "rules/position.h"

namespace ttt::heuristic {

/// A position of any size that knows what a mark on each empty cell would make, for both sides.
/// A move changes that only along its own four directions, so keeping it up to date is cheap.
class Board {
public:
    /// Plays a move for as long as it lives. The move must not make a line.
    class ScopedMove {
    public:
        ScopedMove(Board& board, Index move);
        ~ScopedMove();
        ScopedMove(const ScopedMove&) = delete;
        ScopedMove& operator=(const ScopedMove&) = delete;

    private:
        Board& m_board;
        Index m_move;
    };

    /// The game is not over.
    explicit Board(const Position& position);

    const Rules& rules() const { return m_rules; }
    Mark sideToMove() const { return m_sideToMove; }
    Mark opponent() const { return ttt::opponent(m_sideToMove); }
    Key key() const { return m_key; }
    const CellSet& emptyCells() const { return m_empty; }

    /// The empty cells on which `mark` would make exactly this threat, which is not None.
    const CellSet& cells(Mark mark, Threat threat) const
    {
        return m_sides[sideOf(mark)].threats[static_cast<int>(threat)];
    }
    /// For an empty cell.
    Prospect prospect(Index cell, Mark mark) const
    {
        return m_sites[cell].views[sideOf(mark)].prospect;
    }
    /// The static evaluation for `mark` of all empty cells together.
    int totalEvaluation(Mark mark) const { return m_sides[sideOf(mark)].totalEvaluation; }

    /// What `mark` on the empty `cell` would make in the direction of `other`: Dead unless one
    /// line could hold both.
    Shape shapeTowards(Index cell, Index other, Mark mark) const;

private:
    /// One cell as one side sees it. It is left as it was while the cell is marked, and is right
    /// again when the mark is lifted, because moves are taken back in reverse order.
    struct View {
        std::array<Surroundings, 4> surroundings{};
        std::array<Shape, 4> shapes{};
        Prospect prospect;
    };

    struct Site {
        std::array<View, 2> views;
        /// How many cells within a line's reach lie on the board, in each direction.
        std::array<std::uint8_t, 4> behind{};
        std::array<std::uint8_t, 4> ahead{};
        bool isEmpty = true;
    };

    struct Side {
        std::array<CellSet, 4> threats;
        int totalEvaluation = 0;
    };

    enum class Change { Place = 1, Lift = -1 };

    static constexpr int sideOf(Mark mark) { return static_cast<int>(mark); }

    void setUpSite(Index cell);
    void change(Index cell, Mark mark, Change change);
    void updateView(Index cell, int side, int direction, int difference);
    void enrol(Index cell, int side);
    void withdraw(Index cell, int side);

    Rules m_rules;
    const std::vector<Shape>& m_shapes;
    const std::vector<Prospect>& m_prospects;
    std::vector<Site> m_sites;
    std::array<Side, 2> m_sides;
    CellSet m_empty;
    Mark m_sideToMove;
    Key m_key = 0;
};

} // namespace ttt::heuristic
