#pragma once

#include "games/mnk/search/heuristic/board.h"

namespace ttt::heuristic {

/// What one side sees from a cell in one direction: its own marks and the empty cells, up to four
/// cells each way, as far as the edge or the other side's first mark. From the c, X sees:
///
///     o . x c . x . . .
///       . x c . x . .
///
/// Mirror images have the same number. It is 0 if the view has no mark, or no room for five.
using View = std::uint16_t;
constexpr int viewCount = 992;

/// The views from every cell of a board.
class Views {
public:
    static constexpr int reach = 4;

    /// It starts with no marks. `board` gives the geometry, and outlives this.
    explicit Views(const Board& board);

    /// Puts a mark on the board, or takes it off again.
    void toggle(Board::Stone stone);

    /// The cells within twice the reach of `cell`, which decide all the views that hold it.
    std::uint64_t around(Index cell, int direction) const
    {
        const auto [track, bit] = m_board.placeOf(cell, direction);
        // The margins at the two ends are one and the same, so the track can be turned like a ring.
        return std::rotr(m_tracks[track], 2 * (bit - 2 * reach));
    }
    /// X's and O's view from the cell that is `steps` from the middle of `cells`. Off the board,
    /// both are 0.
    std::array<View, 2> from(std::uint64_t cells, int steps = 0) const
    {
        return m_table[cells >> 2 * (reach + steps) & (tableSize - 1)];
    }

private:
    static constexpr std::size_t tableSize = 1U << 2 * (2 * reach + 1);

    const Board& m_board;
    const std::array<View, 2>* m_table; ///< By the cells within reach.
    /// Two bits for each cell: whether it is closed to O, and whether to X.
    std::array<std::uint64_t, Board::trackCount> m_tracks{};
};

} // namespace ttt::heuristic
