#pragma once

// Ultimate tic-tac-toe: nine small boards in a large one. A move's place in its small board names
// the small board of the reply. Three won boards in a line win.

#include "rules/kind.h"
#include "rules/lines.h"

namespace ttt {
extern const Kind ultimateKind;
}

namespace ttt::ultimate {

inline constexpr Rules usualRules{.width = 9, .height = 9, .kind = &ultimateKind};

/// Which small board a cell is in, and where it lies in that board: both 0 to 8 in reading order.
constexpr int boardOf(Cell cell)
{
    return cell.row / 3 * 3 + cell.column / 3;
}

constexpr int placeOf(Cell cell)
{
    return cell.row % 3 * 3 + cell.column % 3;
}

constexpr Cell cellAt(int board, int place)
{
    return {board % 3 * 3 + place % 3, board / 3 * 3 + place / 3};
}

// These three read BoardState::extra. A set of boards has a bit for each.

inline std::bitset<9> wonBoards(const BoardState& state, Mark side)
{
    return state.extra[side == Mark::X ? 0 : 1];
}

/// The boards that are won or full.
inline std::bitset<9> closedBoards(const BoardState& state)
{
    return state.extra[2];
}

/// The board of the next move. Empty if any open one will do.
inline std::optional<int> boardToPlay(const BoardState& state)
{
    return state.extra[3] == 0 ? std::nullopt : std::optional(state.extra[3] - 1);
}

/// The places that `mark` holds in a small board, a bit for each.
unsigned placesOf(const BoardState& state, int board, Mark mark);

// The other parts of the Kind.
const Searcher& searcher();
IdeaTable ideas(const Position& position);
const KindText& words();
std::vector<WinningSet> winningSets(const BoardState& state, Mark side, int most);

} // namespace ttt::ultimate
