#pragma once

#include "engine/heuristic/board.h"

namespace ttt::heuristic {

/// A relevance zone: where more marks of the defender's could upset a proof that the attacker wins.
///
/// Each cell has a level: how many extra marks it takes, one of them on this cell, to matter. The
/// proof survives extra marks if, for every k, fewer than k of them stand on cells of level k or
/// less. So one extra mark matters only at level 1.
class Zone {
public:
    /// Nothing matters yet.
    Zone() { m_levels.fill(never); }
    /// Every cell matters.
    static Zone everywhere();
    /// Where extra marks would let the side to move, the defender, complete a line.
    static Zone ofCounterplay(const Board& board);

    bool contains(Index cell) const { return m_levels[cell] == 1; }
    /// The attacker needs this cell.
    void add(Index cell) { m_levels[cell] = 1; }
    void add(const Zone& other);
    /// The zone for the same proof when the defender has already had one extra mark.
    Zone widened() const;

private:
    static constexpr std::uint8_t never = 255;

    std::array<std::uint8_t, Rules::maxCells> m_levels{};
};

} // namespace ttt::heuristic
