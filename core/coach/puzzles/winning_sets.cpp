#include "coach/puzzles/winning_sets.h"

#include <algorithm>

namespace ttt {

namespace {

/// What `side` lacks of the line from `first`. Empty if the opponent has a mark in it.
std::optional<WinningSet> gapsFrom(const BoardState& board, Mark side, Cell first, Cell direction)
{
    WinningSet set{.side = side};
    for (int i = 0; i < board.rules.lineLength; ++i) {
        const int index = board.rules.indexOf(step(first, direction, i));
        if (board.marks[opponent(side)][index])
            return std::nullopt;
        if (!board.marks[side][index])
            set.add(index);
    }
    return set;
}

} // namespace

WinningSets setsOfLines(const BoardState& board, Mark side, const Rules& area, Cell corner,
                        int most)
{
    WinningSets sets;
    for (const Cell first : area.cells()) {
        for (const Cell direction : lineDirections) {
            if (!area.contains(step(first, direction, area.lineLength - 1)))
                continue;
            const auto set = gapsFrom(board, side, step(corner, first), direction);
            if (set && set->size > 0 && set->size <= most)
                sets.push_back(*set);
        }
    }
    return sets;
}

WinningSets setsOfLines(const BoardState& board, Mark side, int most)
{
    return setsOfLines(board, side, board.rules, {}, most);
}

bool isWonBySets(const Rules& rules)
{
    return !rules.misere && !rules.mostBoards && rules.kind->winningSets;
}

WinningSets winningSets(const Position& position, PerMark<int> mostMoves)
{
    const BoardState& board = position.state();
    WinningSets all;
    for (const Mark side : bothMarks) {
        const WinningSets sets = board.rules.kind->winningSets
                                     ? board.rules.kind->winningSets(board, side, mostMoves[side])
                                     : setsOfLines(board, side, mostMoves[side]);
        all.insert(all.end(), sets.begin(), sets.end());
    }
    return all;
}

WinningSets setsAfter(const WinningSets& sets, Mark mover, int index, PerMark<int> mostMoves)
{
    WinningSets left;
    left.reserve(sets.size());
    for (WinningSet set : sets) {
        if (set.size > mostMoves[set.side] + 1)
            continue;
        const auto cells = std::span(set.indices).first(set.size);
        if (const auto taken = std::ranges::find(cells, index); taken != cells.end()) {
            if (set.side != mover)
                continue;
            *taken = cells.back();
            --set.size;
        }
        // A set that is filled while the game goes on was no win, as with an overline.
        if (set.size > 0 && set.size <= mostMoves[set.side])
            left.push_back(set);
    }
    return left;
}

Appeal appealOf(const Position& position, const WinningSets& sets)
{
    // By a set's size. One that is a cell fuller outweighs the handful that share a line with it.
    constexpr std::array weights{0, 32'768, 4'096, 512, 64, 8, 1};
    const int own = position.rules().misere ? -2 : 2; // against 1 for a block
    Appeal appeal{};
    for (const WinningSet& set : sets) {
        for (const int index : set.cells())
            appeal.at(index) +=
                weights.at(set.size) * (set.side == position.sideToMove() ? own : 1);
    }
    return appeal;
}

Appeal appealOf(const Position& position)
{
    constexpr int most = 5;
    return appealOf(position, winningSets(position, {most, most}));
}

std::vector<Cell> byAppeal(std::vector<Cell> moves, const Appeal& appeal, const Rules& rules)
{
    std::ranges::stable_sort(moves, std::greater(),
                             [&](Cell move) { return appeal[rules.indexOf(move)]; });
    return moves;
}

std::vector<Cell> likelyMoves(const Position& position)
{
    constexpr std::size_t most = 12;
    const Rules& rules = position.rules();
    std::vector<Cell> moves;
    for (const Cell cell : byAppeal(rules.cells(), appealOf(position), rules)) {
        if (moves.size() < most && !position.whyIllegal(cell))
            moves.push_back(cell);
    }
    return moves;
}

} // namespace ttt
