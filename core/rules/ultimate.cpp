#include "rules/ultimate.h"

#include <algorithm>

#include <utility>

namespace ttt::ultimate {

namespace {

constexpr unsigned allPlaces = 0777;

Outcome outcomeWithNoLine(const BoardState& state)
{
    const auto lead = state.wonBoards.x.count() <=> state.wonBoards.o.count();
    if (!state.rules.mostBoards || std::is_eq(lead))
        return Outcome::Draw;
    return std::is_gt(lead) ? Outcome::XWon : Outcome::OWon;
}

} // namespace

unsigned placesOf(const BoardState& state, int board, Mark mark)
{
    unsigned places = 0;
    for (int place = 0; place < 9; ++place) {
        if (state.marks[mark][usualRules.indexOf(cellAt(board, place))])
            places |= 1U << place;
    }
    return places;
}

std::optional<RulesError> whyInvalid(const Rules& rules)
{
    Rules allowed = usualRules;
    allowed.mostBoards = rules.mostBoards;
    return rules == allowed ? std::nullopt : std::optional(RulesError::NotOfThisGame);
}

std::optional<MoveError> whyIllegal(const BoardState& state, Cell move)
{
    if (state.closedBoards[boardOf(move)])
        return MoveError::BoardClosed;
    if (state.boardToPlay && boardOf(move) != state.boardToPlay)
        return MoveError::WrongBoard;
    return state.at(move) ? std::optional(MoveError::Taken) : std::nullopt;
}

void play(BoardState& state, Cell move)
{
    const Mark mover = state.sideToMove;
    const int board = boardOf(move);
    state.marks[mover].set(state.rules.indexOf(move));

    const unsigned own = placesOf(state, board, mover);
    state.wonBoards[mover][board] = holdsLine(own);
    state.closedBoards[board] =
        holdsLine(own) || (own | placesOf(state, board, opponent(mover))) == allPlaces;
    state.boardToPlay = placeOf(move);
    if (state.closedBoards[placeOf(move)])
        state.boardToPlay.reset();

    if (holdsLine(state.wonBoards[mover].to_ulong()))
        state.outcome = winFor(mover);
    else if (state.closedBoards.all())
        state.outcome = outcomeWithNoLine(state);
}

std::vector<Line> completedLines(const BoardState& state)
{
    std::vector<Line> lines;
    for (const unsigned mask : lineMasks) {
        if ((state.wonBoards[opponent(state.sideToMove)].to_ulong() & mask) != mask)
            continue;
        Line& line = lines.emplace_back();
        for (int board = 0; board < 9; ++board) {
            if (std::bitset<9>(mask)[board])
                line.push_back(cellAt(board, 4));
        }
    }
    return lines;
}

bool canBeWon(const BoardState& state)
{
    const auto canMakeALine = [&](Mark side) {
        std::bitset<9> withinReach = state.wonBoards[side];
        for (int board = 0; board < 9; ++board) {
            if (!state.closedBoards[board] && holdsLine(~placesOf(state, board, opponent(side))))
                withinReach.set(board);
        }
        return holdsLine(withinReach.to_ulong());
    };
    return state.rules.mostBoards || std::ranges::any_of(bothMarks, canMakeALine);
}

Features features(const BoardState& state)
{
    Features features;
    for (int board = 0; board < 9; ++board) {
        Region& region = features.regions.emplace_back(Region{cellAt(board, 0)});
        if (state.closedBoards[board])
            region.outcome = Outcome::Draw;
        for (const Mark side : bothMarks) {
            if (state.wonBoards[side][board])
                region.outcome = winFor(side);
        }
        region.isInPlay = !state.outcome && !region.outcome &&
                          std::cmp_equal(state.boardToPlay.value_or(board), board);
    }
    return features;
}

} // namespace ttt::ultimate
