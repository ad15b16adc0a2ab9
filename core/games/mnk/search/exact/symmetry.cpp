#include "games/mnk/search/exact/symmetry.h"

#include <algorithm>

#include <utility>

namespace ttt::exact {

std::vector<Mapping> symmetriesOf(const Position& position)
{
    const Rules& rules = position.rules();
    const std::vector<Cell> cells = rules.cells();
    const std::vector<Cell> empty = position.legalMoves();
    std::vector<Mapping> mappings;
    for (int symmetry = 1; symmetry < rules.symmetryCount(); ++symmetry) {
        const auto looksTheSame = [&](Cell cell) {
            return position.at(cell) == position.at(rules.mirrored(cell, symmetry));
        };
        if (!std::ranges::all_of(cells, looksTheSame))
            continue;
        Mapping& mapping = mappings.emplace_back();
        for (std::size_t square = 0; square < empty.size(); ++square) {
            const auto image = std::ranges::find(empty, rules.mirrored(empty[square], symmetry));
            mapping[square] = static_cast<std::uint8_t>(image - empty.begin());
        }
    }
    return mappings;
}

Symmetry::Symmetry(const std::vector<Mapping>& mappings)
    : m_mappings(&mappings), m_standing((1U << mappings.size()) - 1)
{
}

Symmetry Symmetry::after(Square move) const
{
    Symmetry next = *this;
    for (unsigned rest = m_standing; rest != 0; rest &= rest - 1) {
        const int index = std::countr_zero(rest);
        if (std::cmp_not_equal((*m_mappings)[index][move], move))
            next.m_standing -= 1U << index;
    }
    return next;
}

Bitboard Symmetry::equivalents(Square move) const
{
    Bitboard squares = Bitboard::only(move);
    for (unsigned rest = m_standing; rest != 0; rest &= rest - 1)
        squares |= Bitboard::only((*m_mappings)[std::countr_zero(rest)][move]);
    return squares;
}

} // namespace ttt::exact
