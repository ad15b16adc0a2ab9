#include "engine/exact/symmetry.h"

#include <algorithm>

namespace ttt::exact {

namespace {

/// The eight symmetries of a square are the combinations of three steps, one for each bit of
/// `steps`. The last suits only a square board.
Cell transformed(Cell cell, const Rules& rules, unsigned steps)
{
    if ((steps & 1U) != 0)
        cell.column = rules.width - 1 - cell.column;
    if ((steps & 2U) != 0)
        cell.row = rules.height - 1 - cell.row;
    if ((steps & 4U) != 0)
        std::swap(cell.column, cell.row);
    return cell;
}

} // namespace

std::vector<Mapping> symmetriesOf(const Position& position)
{
    const Rules& rules = position.rules();
    const std::vector<Cell> cells = rules.cells();
    const std::vector<Cell> empty = position.legalMoves();
    std::vector<Mapping> mappings;
    for (unsigned steps = 1; steps < (rules.width == rules.height ? 8U : 4U); ++steps) {
        const auto looksTheSame = [&](Cell cell) {
            return position.at(cell) == position.at(transformed(cell, rules, steps));
        };
        if (!std::ranges::all_of(cells, looksTheSame))
            continue;
        Mapping& mapping = mappings.emplace_back();
        for (std::size_t spot = 0; spot < empty.size(); ++spot) {
            const auto image = std::ranges::find(empty, transformed(empty[spot], rules, steps));
            mapping[spot] = static_cast<std::uint8_t>(image - empty.begin());
        }
    }
    return mappings;
}

Symmetry::Symmetry(const std::vector<Mapping>& mappings)
    : m_mappings(&mappings), m_standing((1U << mappings.size()) - 1)
{
}

Symmetry Symmetry::after(Spot move) const
{
    Symmetry next = *this;
    for (unsigned rest = m_standing; rest != 0; rest &= rest - 1) {
        const int index = std::countr_zero(rest);
        if ((*m_mappings)[index][move] != move)
            next.m_standing -= 1U << index;
    }
    return next;
}

Spots Symmetry::equivalents(Spot move) const
{
    Spots spots = Spots::only(move);
    for (unsigned rest = m_standing; rest != 0; rest &= rest - 1)
        spots |= Spots::only((*m_mappings)[std::countr_zero(rest)][move]);
    return spots;
}

} // namespace ttt::exact
