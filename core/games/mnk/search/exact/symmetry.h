#pragma once

#include "games/mnk/search/exact/bitboard.h"
#include "rules/position.h"

namespace ttt::exact {

/// A turn or reflection of the board, as the square to which it takes each square.
using Mapping = std::array<std::uint8_t, maxSquares>;

/// The mappings, other than the identity, under which `position` looks the same.
std::vector<Mapping> symmetriesOf(const Position& position);

/// The symmetries of the root position that the moves since have left standing.
class Symmetry {
public:
    Symmetry() = default; ///< None.
    /// `mappings` must outlive this and its copies.
    explicit Symmetry(const std::vector<Mapping>& mappings);

    Symmetry after(Square move) const;
    /// `move` and the moves that are only its mirror images.
    Bitboard equivalents(Square move) const;

private:
    const std::vector<Mapping>* m_mappings = nullptr;
    unsigned m_standing = 0; ///< One bit for each mapping.
};

} // namespace ttt::exact
