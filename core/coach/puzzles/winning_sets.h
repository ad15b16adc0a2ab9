#pragma once

// All that the puzzles know of a kind of game beyond its rules: which cells a side still needs in
// order to win. That tells the search what it can skip, and tells which moves catch the eye.

#include "rules/position.h"

#include <span>

namespace ttt {

/// Empty cells that `side` must all take to win in one particular way: the gaps of a line, or in
/// Ultimate those of a line in each of three boards.
struct WinningSet {
    static constexpr int mostCells = Rules::maxLineLength;

    Mark side = Mark::X;
    int size = 0;
    std::array<std::int16_t, mostCells> indices{}; ///< By Rules::indexOf().

    std::span<const std::int16_t> cells() const { return std::span(indices).first(size); }
    void add(int index) { indices.at(size++) = static_cast<std::int16_t>(index); }
};

using WinningSets = std::vector<WinningSet>;

/// A set for each line that `side` could fill with `most` moves.
WinningSets setsOfLines(const BoardState& board, Mark side, int most);
/// The same within a rectangle the size of `area`, with `corner` at its top left.
WinningSets setsOfLines(const BoardState& board, Mark side, const Rules& area, Cell corner,
                        int most);

/// Whether a game can be won only by filling a winning set. It cannot where a line loses, where
/// marks vanish, or where boards are counted.
bool isWonBySets(const Rules& rules);

/// The sets that each side could fill with `mostMoves`, which is at most WinningSet::mostCells.
WinningSets winningSets(const Position& position, PerMark<int> mostMoves);

/// What is left of `sets` once `mover` has taken the cell at `index`.
WinningSets setsAfter(const WinningSets& sets, Mark mover, int index, PerMark<int> mostMoves);

/// For each cell, by its index, how much it appeals to the side to move at a glance: the more, the
/// more sets it is in and the fuller they are.
using Appeal = std::array<int, Rules::maxCells>;
Appeal appealOf(const Position& position, const WinningSets& sets);
Appeal appealOf(const Position& position);

/// The most appealing first. Equal ones keep their order.
std::vector<Cell> byAppeal(std::vector<Cell> moves, const Appeal& appeal, const Rules& rules);
/// The dozen legal moves that appeal most, the best first.
std::vector<Cell> likelyMoves(const Position& position);

} // namespace ttt
