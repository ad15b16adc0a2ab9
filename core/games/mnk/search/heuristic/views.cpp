#include "games/mnk/search/heuristic/views.h"

namespace ttt::heuristic {

namespace {

/// `window` is as a part of Views::m_tracks.
View viewIn(std::uint32_t window, int side)
{
    const auto isOwn = [=](int at) { return (window >> (2 * at + side) & 1) != 0; };
    const auto isClosed = [=](int at) { return (window >> (2 * at + 1 - side) & 1) != 0; };
    constexpr int centre = Views::reach;
    if (isClosed(centre))
        return 0;

    // An arm is a 1, and then a digit for each cell: a number from 1 to 31.
    const auto armTowards = [&](int way) {
        unsigned arm = 1;
        for (int steps = 1; steps <= Views::reach && !isClosed(centre + way * steps); ++steps)
            arm = 2 * arm + (isOwn(centre + way * steps) ? 1 : 0);
        return arm;
    };
    const auto [low, high] = std::minmax({armTowards(-1), armTowards(1)});
    const bool hasMark = isOwn(centre) || std::popcount(low) + std::popcount(high) > 2;
    const bool hasRoom = std::bit_width(low) + std::bit_width(high) - 1 >= 5;
    if (!hasMark || !hasRoom)
        return 0;
    return static_cast<View>((isOwn(centre) ? viewCount / 2 : 0) + high * (high - 1) / 2 + low - 1);
}

} // namespace

Views::Views(const Board& board) : m_board(board)
{
    static const auto table = [] {
        std::vector<std::array<View, 2>> views(tableSize);
        for (std::uint32_t window = 0; window < tableSize; ++window)
            views[window] = {viewIn(window, 0), viewIn(window, 1)};
        return views;
    }();
    m_table = table.data();

    m_tracks.fill(~std::uint64_t{0});
    for (Index cell = 0; cell < board.rules().cellCount(); ++cell) {
        for (const Mark mark : bothMarks)
            toggle({cell, mark});
    }
}

void Views::toggle(Board::Stone stone)
{
    for (int direction = 0; direction < 4; ++direction) {
        const auto [track, bit] = m_board.placeOf(stone.cell, direction);
        m_tracks[track] ^= std::uint64_t{1} << (2 * bit + static_cast<int>(stone.mark));
    }
}

} // namespace ttt::heuristic
