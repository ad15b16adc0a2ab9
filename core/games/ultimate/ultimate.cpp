#include "games/ultimate/ultimate.h"

#include "coach/puzzles/winning_sets.h"

#include <algorithm>

namespace ttt::ultimate {

namespace {

constexpr unsigned allPlaces = 0777;

Outcome outcomeWithNoLine(const BoardState& state)
{
    const auto lead = wonBoards(state, Mark::X).count() <=> wonBoards(state, Mark::O).count();
    if (!state.rules.mostBoards || std::is_eq(lead))
        return Outcome::Draw;
    return std::is_gt(lead) ? Outcome::XWon : Outcome::OWon;
}

class UltimateReferee final : public Referee {
public:
    std::optional<RulesError> whyInvalid(const Rules& rules) const override
    {
        Rules allowed = usualRules;
        allowed.mostBoards = rules.mostBoards;
        return rules == allowed ? std::nullopt : std::optional(RulesError::NotOfThisGame);
    }

    std::optional<MoveError> whyIllegal(const BoardState& board, Cell move) const override
    {
        if (closedBoards(board)[boardOf(move)])
            return MoveError::BoardClosed;
        if (boardToPlay(board) && boardOf(move) != boardToPlay(board))
            return MoveError::WrongBoard;
        return board.at(move) ? std::optional(MoveError::Taken) : std::nullopt;
    }

    void play(BoardState& board, Cell move) const override
    {
        const Mark mover = board.sideToMove;
        const int number = boardOf(move);
        board.marks[mover].set(board.rules.indexOf(move));

        const unsigned own = placesOf(board, number, mover);
        if (holdsLine(own))
            board.extra[mover == Mark::X ? 0 : 1] |= 1U << number;
        if (holdsLine(own) || (own | placesOf(board, number, opponent(mover))) == allPlaces)
            board.extra[2] |= 1U << number;
        board.extra[3] = closedBoards(board)[placeOf(move)] ? 0 : 1 + placeOf(move);

        if (holdsLine(wonBoards(board, mover).to_ulong()))
            board.outcome = winFor(mover);
        else if (closedBoards(board).all())
            board.outcome = outcomeWithNoLine(board);
    }

    std::vector<Line> completedLines(const BoardState& board) const override
    {
        std::vector<Line> lines;
        for (const unsigned mask : lineMasks) {
            if ((wonBoards(board, opponent(board.sideToMove)).to_ulong() & mask) != mask)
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
            std::bitset<9> withinReach = wonBoards(board, side);
            for (int number = 0; number < 9; ++number) {
                if (!closedBoards(board)[number] &&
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
            if (closedBoards(board)[number])
                region.outcome = Outcome::Draw;
            for (const Mark side : bothMarks) {
                if (wonBoards(board, side)[number])
                    region.outcome = winFor(side);
            }
            region.isInPlay =
                !board.outcome && !region.outcome && boardToPlay(board).value_or(number) == number;
        }
        return found;
    }
};

constexpr UltimateReferee referee;

/// Each of `these` joined with each of `those`.
WinningSets joined(const WinningSets& these, const WinningSets& those, int most)
{
    WinningSets sets;
    for (const WinningSet& one : these) {
        for (const WinningSet& other : those) {
            if (one.size + other.size > most)
                continue;
            WinningSet& both = sets.emplace_back(one);
            for (const int index : other.cells())
                both.add(index);
        }
    }
    return sets;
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

WinningSets winningSets(const BoardState& state, Mark side, int most)
{
    const WinningSets nothingLacking{{.side = side}};
    std::array<WinningSets, 9> ofBoard;
    for (int board = 0; board < 9; ++board) {
        if (wonBoards(state, side)[board])
            ofBoard.at(board) = nothingLacking;
        else if (!closedBoards(state)[board])
            ofBoard.at(board) = setsOfLines(state, side, Rules(), cellAt(board, 0), most);
    }
    WinningSets all;
    for (const std::bitset<9> line : lineMasks) {
        WinningSets sets = nothingLacking;
        for (int board = 0; board < 9; ++board) {
            if (line[board])
                sets = joined(sets, ofBoard.at(board), most);
        }
        all.insert(all.end(), sets.begin(), sets.end());
    }
    return all;
}

} // namespace ttt::ultimate

const ttt::Kind ttt::ultimateKind{.key = "ultimate",
                                  .usualRules = ultimate::usualRules,
                                  .tools = {.programs = true},
                                  .referee = ultimate::referee,
                                  .searcher = ultimate::searcher,
                                  .ideas = ultimate::ideas,
                                  .words = ultimate::words,
                                  .winningSets = ultimate::winningSets};
