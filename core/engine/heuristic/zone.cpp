#include "engine/heuristic/zone.h"

namespace ttt::heuristic {

Zone Zone::everywhere()
{
    Zone zone;
    zone.m_levels.fill(1);
    return zone;
}

Zone Zone::ofCounterplay(const Board& board)
{
    // A cell that would make a four is one mark from letting the defender make five, and so on.
    constexpr std::array<std::uint8_t, shapeCount> byShape{never, 4, 4, 3, 3, 3, 2, 2, 2, 1, 1, 1};
    Zone zone;
    for (Index cell = 0; cell < board.rules().cellCount(); ++cell)
        zone.m_levels[cell] =
            byShape[static_cast<int>(board.prospect(cell, board.sideToMove()).best)];
    return zone;
}

void Zone::add(const Zone& other)
{
    const auto levels = other.m_levels; // a copy cannot overlap, so the loop is vectorised
    for (std::size_t cell = 0; cell < m_levels.size(); ++cell)
        m_levels[cell] = std::min(m_levels[cell], levels[cell]);
}

Zone Zone::widened() const
{
    Zone zone = *this;
    for (std::uint8_t& level : zone.m_levels)
        level = level > 1 ? level - 1 : 1;
    return zone;
}

} // namespace ttt::heuristic
