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

class Traits final : public KindTraits {
public:
    constexpr Traits() : KindTraits("ultimate", {.programs = true}, ultimate::usualRules) {}

    std::optional<RulesError> whyInvalid(const Rules& rules) const override
    {
        Rules allowed = usualRules;
        allowed.mostBoards = rules.mostBoards;
        return rules == allowed ? std::nullopt : std::optional(RulesError::NotOfThisGame);
    }

    std::optional<MoveError> whyIllegal(const BoardState& board, Cell move) const override
    {
        if (board.closedBoards[boardOf(move)])
            return MoveError::BoardClosed;
        if (board.boardToPlay && boardOf(move) != board.boardToPlay)
            return MoveError::WrongBoard;
        return board.at(move) ? std::optional(MoveError::Taken) : std::nullopt;
    }

    void play(BoardState& board, Cell move) const override
    {
        const Mark mover = board.sideToMove;
        const int number = boardOf(move);
        board.marks[mover].set(board.rules.indexOf(move));

        const unsigned own = placesOf(board, number, mover);
        board.wonBoards[mover][number] = holdsLine(own);
        board.closedBoards[number] =
            holdsLine(own) || (own | placesOf(board, number, opponent(mover))) == allPlaces;
        board.boardToPlay = placeOf(move);
        if (board.closedBoards[placeOf(move)])
            board.boardToPlay.reset();

        if (holdsLine(board.wonBoards[mover].to_ulong()))
            board.outcome = winFor(mover);
        else if (board.closedBoards.all())
            board.outcome = outcomeWithNoLine(board);
    }

    std::vector<Line> completedLines(const BoardState& board) const override
    {
        std::vector<Line> lines;
        for (const unsigned mask : lineMasks) {
            if ((board.wonBoards[opponent(board.sideToMove)].to_ulong() & mask) != mask)
                continue;
            Line& line = lines.emplace_back();
            for (int number = 0; number < 9; ++number) {
                if (std::bitset<9>(mask)[number])
                    line.push_back(cellAt(number, 4));
            }
        }
        return lines;
    }

    bool canBeWon(const BoardState& board) const override
    {
        const auto canMakeALine = [&](Mark side) {
            std::bitset<9> withinReach = board.wonBoards[side];
            for (int number = 0; number < 9; ++number) {
                if (!board.closedBoards[number] &&
                    holdsLine(~placesOf(board, number, opponent(side))))
                    withinReach.set(number);
            }
            return holdsLine(withinReach.to_ulong());
        };
        return board.rules.mostBoards || std::ranges::any_of(bothMarks, canMakeALine);
    }

    Features features(const BoardState& board) const override
    {
        Features found;
        for (int number = 0; number < 9; ++number) {
            Region& region = found.regions.emplace_back(Region{cellAt(number, 0)});
            if (board.closedBoards[number])
                region.outcome = Outcome::Draw;
            for (const Mark side : bothMarks) {
                if (board.wonBoards[side][number])
                    region.outcome = winFor(side);
            }
            region.isInPlay = !board.outcome && !region.outcome &&
                              std::cmp_equal(board.boardToPlay.value_or(number), number);
        }
        return found;
    }
};

} // namespace

const KindTraits& traits()
{
    static constexpr Traits instance;
    return instance;
}

unsigned placesOf(const BoardState& state, int board, Mark mark)
{
    unsigned places = 0;
    for (int place = 0; place < 9; ++place) {
        if (state.marks[mark][usualRules.indexOf(cellAt(board, place))])
            places |= 1U << place;
    }
    return places;
}

} // namespace ttt::ultimate
