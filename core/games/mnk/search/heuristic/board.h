#pragma once

#include "engine/transposition_table.h"
#include "games/mnk/search/heuristic/cell_set.h"
#include "games/mnk/search/heuristic/weights.h"
#include "rules/position.h"

#include <memory>

namespace ttt::heuristic {

/// A position of any size that knows what a mark on each empty cell would make, for both sides.
/// A move changes that only along its own four directions, so keeping it up to date is cheap.
class Board {
public:
    /// Plays a move, or with none passes the turn, for as long as it lives. The move must not make
    /// a line. Sets of cells that the board gave out before stay as they were.
    class ScopedMove {
    public:
        ScopedMove(Board& board, std::optional<Index> move);
        ~ScopedMove();
        ScopedMove(const ScopedMove&) = delete;
        ScopedMove& operator=(const ScopedMove&) = delete;

    private:
        Board& m_board;
        std::optional<Index> m_move;
    };

    struct Stone {
        Index cell = 0;
        Mark mark = Mark::X;

        bool operator==(const Stone&) const = default;
    };

    /// Where a cell lies in one direction. A track is a row, column or diagonal.
    struct Place {
        std::uint8_t track = 0;
        std::uint8_t bit = 0;
    };

    static constexpr int trackCount = 6 * Rules::maxSide;

    /// The game is not over.
    explicit Board(const Position& position);

    const Rules& rules() const { return m_rules; }
    Mark sideToMove() const { return m_sideToMove; }
    Mark opponent() const { return ttt::opponent(m_sideToMove); }
    /// It covers the rules and the side to move too.
    Key key() const { return m_state->key; }
    const CellSet& emptyCells() const { return m_state->empty; }
    /// Those of the position, and then those of the moves, in the order of play.
    const std::vector<Stone>& stones() const { return m_stones; }
    Place placeOf(Index cell, int direction) const { return m_places[cell][direction]; }
    /// How many moves and passes have been played on this board.
    int ply() const { return m_ply; }
    bool followsPass() const { return m_state->followsPass; }

    /// The empty cells on which `mark` would make exactly this threat, which is not None.
    const CellSet& cells(Mark mark, Threat threat) const
    {
        return sideOf(mark).threats[static_cast<int>(threat) - 1];
    }
    bool has(Mark mark, Threat threat) const { return !cells(mark, threat).isEmpty(); }
    bool hasSingleFour(Mark mark) const;

    /// Whether renju forbids the side to move this empty cell. Tests hold it to rules/renju.h.
    bool isForbidden(Index cell) const
    {
        return cells(m_sideToMove, Threat::MaybeForbidden).contains(cell) &&
               isForbiddenOn(m_tracks, cell);
    }
    /// How many empty cells are open to `mark` for certain. No move of the opponent's closes one,
    /// but by taking it.
    int plainlyLegalCount(Mark mark) const
    {
        return emptyCells().size() - cells(mark, Threat::MaybeForbidden).size();
    }
    /// If the side to move has none, the game is a draw.
    bool hasLegalMove() const
    {
        return plainlyLegalCount(m_sideToMove) > 0 ||
               std::ranges::any_of(emptyCells(), [this](Index cell) { return !isForbidden(cell); });
    }

    /// All Dead for a marked cell.
    Shapes shapes(Index cell, Mark mark) const { return sideOf(mark).shapes[cell]; }
    const Prospect& prospect(Index cell, Mark mark) const
    {
        return m_prospects[static_cast<int>(mark)][shapes(cell, mark)];
    }
    /// What `mark` on `cell` would make in the direction of `other`: Dead unless one line could
    /// hold both.
    Shape shapeTowards(Index cell, Index other, Mark mark) const;

    /// Which threats the two sides have in hand, as one number below situationCount.
    int situation() const;
    /// A score for the side to move: the prospects of all cells, and the situation. See Evaluator.
    int sumOfWeights() const;

private:
    struct Side {
        std::array<Shapes, Rules::maxCells> shapes{};
        std::array<CellSet, threatCount - 1> threats{};
    };

    /// A move works on a copy, which is quicker than undoing its changes.
    struct State {
        std::array<Side, 2> sides{};
        CellSet empty{};
        Key key = 0;
        bool followsPass = false;
    };

    /// A bit for each cell, between margins that count as blocked.
    struct Track {
        std::array<std::uint32_t, 2> own{};
        std::array<std::uint32_t, 2> blocked{~0U, ~0U};
    };

    using Tracks = std::array<Track, trackCount>;

    const Side& sideOf(Mark mark) const { return m_state->sides[static_cast<int>(mark)]; }
    void layTracks();
    void toggle(Tracks& tracks, Index cell, Mark mark) const;
    Shapes shapesOn(const Tracks& tracks, Index cell, Mark mark) const;
    bool isForbiddenOn(Tracks tracks, Index cell) const;
    bool isRealThree(const Tracks& tracks, Index cell, int direction) const;
    void place(Index cell, Mark mark);
    void updateNeighbours(Mark mark, Index cell, int direction);
    void setShapes(Mark mark, Index cell, Shapes shapes);

    Rules m_rules;
    std::array<const ShapeTable*, 2> m_shapeTables;
    std::array<const Prospect*, 2> m_prospects;
    std::vector<std::array<Place, 4>> m_places;
    Tracks m_tracks{};
    std::vector<Stone> m_stones;
    std::vector<std::unique_ptr<State>> m_states; ///< By ply.
    State* m_state = nullptr;
    int m_ply = 0;
    Mark m_sideToMove;
};

} // namespace ttt::heuristic
