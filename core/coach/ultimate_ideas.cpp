// The ideas of Ultimate. Most are about where a move sends the opponent. A board is a small one,
// numbered as in rules/ultimate.h, and a set of places has a bit for each.

#include "coach/ideas.h"
#include "rules/ultimate.h"

#include <bit>

namespace ttt {

namespace ultimate {

namespace {

constexpr int centreBoard = 4;

/// The lines of an open board in which `side` has so many marks, and the opponent none.
std::vector<Line> openLines(const Position& position, int board, Mark side, int marks)
{
    const unsigned own = placesOf(position.state(), board, side);
    const unsigned other = placesOf(position.state(), board, opponent(side));
    std::vector<Line> lines;
    for (const unsigned mask : lineMasks) {
        if (position.state().closedBoards[board] || (mask & other) != 0 ||
            std::popcount(mask & own) != marks)
            continue;
        Line& line = lines.emplace_back();
        for (int place = 0; place < 9; ++place) {
            if (std::bitset<9>(mask)[place])
                line.push_back(cellAt(board, place));
        }
    }
    return lines;
}

std::vector<Line> openLinesThrough(const Position& position, Cell cell, Mark side, int marks)
{
    std::vector<Line> lines = openLines(position, boardOf(cell), side, marks);
    std::erase_if(lines, [cell](const Line& line) { return std::ranges::count(line, cell) == 0; });
    return lines;
}

bool hasTwoInLine(const Position& position, int board, Mark side)
{
    return !openLines(position, board, side, 2).empty();
}

bool mayPlayIn(const Position& position, int board)
{
    const BoardState& state = position.state();
    return !position.isTerminal() && !state.closedBoards[board] &&
           (!state.boardToPlay || state.boardToPlay == board);
}

bool hasFreeMove(const Position& position)
{
    return !position.isTerminal() && !position.state().boardToPlay;
}

/// The one board in which the side to move must play, if there is one.
std::optional<int> boardSentTo(const Position& position)
{
    return position.isTerminal() ? std::nullopt : std::optional<int>(position.state().boardToPlay);
}

Region regionOf(int board)
{
    return {cellAt(board, 0)};
}

/// Shows the two in a line that `side` has in the board, and the cell that would complete it. Empty
/// if there are none.
std::optional<Idea> aboutTwoInLine(const Position& position, int board, Mark side, Reason reason)
{
    const std::vector<Line> lines = openLines(position, board, side, 2);
    if (lines.empty())
        return std::nullopt;
    const Cell gap =
        *std::ranges::find_if(lines.front(), [&](Cell cell) { return !position.at(cell); });
    return Idea{reason, {gap}, lines, side, {regionOf(board)}};
}

/// The move is in an open line in which `side` had so many marks.
std::optional<Idea> joinsLine(const Play& play, Mark side, int marks, Reason reason)
{
    const std::vector<Line> lines = openLinesThrough(play.before, play.cell, side, marks);
    return ideaIf(!lines.empty(), {.reason = reason, .lines = lines, .linesOwner = side});
}

/// The lines of boards through `board` in which no board is drawn or the opponent's.
std::vector<unsigned> openLinesOfBoards(const BoardState& state, int board, Mark side)
{
    const auto lost = (state.closedBoards & ~state.wonBoards[side]).to_ulong();
    std::vector<unsigned> masks;
    for (const unsigned mask : lineMasks) {
        if (std::bitset<9>(mask)[board] && (mask & lost) == 0)
            masks.push_back(mask);
    }
    return masks;
}

bool isInLineWithWonBoard(const BoardState& state, int board, Mark side)
{
    return std::ranges::any_of(openLinesOfBoards(state, board, side), [&](unsigned mask) {
        return (mask & state.wonBoards[side].to_ulong()) != 0;
    });
}

// Merits.

std::optional<Idea> winsTheGame(const Play& play)
{
    return ideaIf(play.after.winner() == play.me, {Reason::WinsTheGame});
}

std::optional<Idea> onlyMove(const Play& play)
{
    return ideaIf(play.analysis.moves.size() == 1, {Reason::OnlyMove});
}

std::optional<Idea> takesBoard(const Play& play)
{
    return joinsLine(play, play.me, 2, Reason::TakesBoard);
}

std::optional<Idea> linesUpBoards(const Play& play)
{
    if (!isInLineWithWonBoard(play.before.state(), boardOf(play.cell), play.me))
        return std::nullopt;
    return joinsLine(play, play.me, 2, Reason::LinesUpBoards);
}

std::optional<Idea> savesBoard(const Play& play)
{
    return joinsLine(play, play.them, 2, Reason::SavesBoard);
}

std::optional<Idea> threatensBoard(const Play& play)
{
    return joinsLine(play, play.me, 1, Reason::ThreatensBoard);
}

std::optional<Idea> spoilsLine(const Play& play)
{
    return joinsLine(play, play.them, 1, Reason::SpoilsLine);
}

/// Keeps the opponent out of the board, if `owner` has two in a line there.
Finder keepsFromLine(int board, Mark owner, Reason reason)
{
    return [=](const Play& play) -> std::optional<Idea> {
        if (mayPlayIn(play.after, board))
            return std::nullopt;
        auto idea = aboutTwoInLine(play.before, board, owner, reason);
        if (idea)
            idea->keepsCellSecret = true;
        return idea;
    };
}

Finder keepsOutOf(int board, Reason reason)
{
    return [=](const Play& play) {
        return ideaIf(!mayPlayIn(play.after, board),
                      {.reason = reason, .regions = {regionOf(board)}, .keepsCellSecret = true});
    };
}

/// The move sends the opponent to one board, of which `isSo` is true.
Finder sendsTo(bool (*isSo)(const Play&, int board), Reason reason)
{
    return [=](const Play& play) -> std::optional<Idea> {
        const auto board = boardSentTo(play.after);
        if (!board || !isSo(play, *board))
            return std::nullopt;
        return Idea{.reason = reason, .regions = {regionOf(*board)}};
    };
}

bool isAnyBoard(const Play&, int)
{
    return true;
}

bool isQuiet(const Play& play, int board)
{
    return !hasTwoInLine(play.after, board, play.them);
}

bool isHarmless(const Play& play, int board)
{
    return isQuiet(play, board) && !hasTwoInLine(play.after, board, play.me) &&
           openLines(play.after, board, play.them, 1).empty();
}

bool isUnmarked(const Play& play, int board)
{
    return placesOf(play.after.state(), board, play.them) == 0;
}

bool isOnEdge(const Play&, int board)
{
    return board % 2 == 1;
}

bool isUseless(const Play& play, int board)
{
    return !play.after.rules().mostBoards &&
           openLinesOfBoards(play.after.state(), board, play.them).empty();
}

bool everyReplyGives(const Play& play, int)
{
    return std::ranges::all_of(play.after.legalMoves(), [&](Cell reply) {
        const Position next = play.after.result(reply);
        const auto board = boardSentTo(next);
        return board ? hasTwoInLine(next, *board, play.me) : hasFreeMove(next);
    });
}

std::optional<Idea> playsInCentreBoard(const Play& play)
{
    return ideaIf(boardOf(play.cell) == centreBoard, {.reason = Reason::PlaysInCentreBoard,
                                                      .regions = {regionOf(centreBoard)},
                                                      .keepsCellSecret = true});
}

std::optional<Idea> takesMiddleCell(const Play& play)
{
    return ideaIf(placeOf(play.cell) == centreBoard, {Reason::TakesCentre});
}

// Faults.

std::vector<Cell> winningMoves(const Position& position)
{
    std::vector<Cell> moves = position.legalMoves();
    std::erase_if(
        moves, [&](Cell move) { return position.result(move).winner() != position.sideToMove(); });
    return moves;
}

std::optional<Idea> missesWinningMove(const Play& play)
{
    const std::vector<Cell> wins = winningMoves(play.before);
    return ideaIf(!wins.empty() && play.after.winner() != play.me,
                  {Reason::MissesWinningMove, wins});
}

std::optional<Idea> sendsToWin(const Play& play)
{
    const std::vector<Cell> wins = winningMoves(play.after);
    if (wins.empty())
        return std::nullopt;
    return Idea{Reason::SendsToWin,
                wins,
                openLinesThrough(play.after, wins.front(), play.them, 2),
                play.them,
                {regionOf(boardOf(wins.front()))}};
}

/// The opponent may play in the board, where `owner` has two in a line.
Finder letsInto(int board, Mark owner, Reason reason)
{
    return [=](const Play& play) {
        return mayPlayIn(play.after, board) ? aboutTwoInLine(play.after, board, owner, reason)
                                            : std::nullopt;
    };
}

std::optional<Idea> givesFreeMove(const Play& play)
{
    return ideaIf(hasFreeMove(play.after),
                  {.reason = Reason::GivesFreeMove, .regions = {regionOf(placeOf(play.cell))}});
}

Finder missesBoard(int board)
{
    return [board](const Play& play) {
        const bool isMissed = mayPlayIn(play.before, board) && !takesBoard(play);
        return isMissed ? aboutTwoInLine(play.before, board, play.me, Reason::MissesBoard)
                        : std::nullopt;
    };
}

bool isCentre(const Play&, int board)
{
    return board == centreBoard;
}

} // namespace

} // namespace ultimate

Finders ultimateFinders(const Position& position)
{
    using namespace ultimate;
    using enum Reason;
    // The centre is on four lines of boards, a corner on three and an edge on two.
    constexpr std::array boardsByWorth{4, 0, 2, 6, 8, 1, 3, 5, 7};
    const Mark me = position.sideToMove();
    const Mark them = opponent(me);

    std::vector<Finder> plans{takesBoard, linesUpBoards, savesBoard};
    for (const int board : boardsByWorth)
        plans.push_back(keepsFromLine(board, them, KeepsOutOfBoard));
    plans.insert(plans.end(),
                 {sendsTo(isHarmless, SendsToHarmlessBoard), sendsTo(isQuiet, SendsToQuietBoard),
                  threatensBoard, sendsTo(everyReplyGives, GainsFromEveryReply),
                  sendsTo(isAnyBoard, DeniesFreeMove)});
    for (const int board : boardsByWorth)
        plans.push_back(keepsFromLine(board, me, GuardsBoard));
    for (const int board : boardsByWorth) {
        if (isInLineWithWonBoard(position.state(), board, them))
            plans.push_back(keepsOutOf(board, KeepsOutOfKeyBoard));
    }
    plans.insert(plans.end(), {sendsTo(isUseless, SendsToUselessBoard), playsInCentreBoard,
                               keepsOutOf(centreBoard, KeepsOutOfCentre), spoilsLine,
                               sendsTo(isUnmarked, SendsToUnmarkedBoard),
                               sendsTo(isOnEdge, SendsToEdgeBoard), takesMiddleCell});

    std::vector<Finder> faults{missesWinningMove, sendsToWin};
    for (const int board : boardsByWorth)
        faults.push_back(letsInto(board, them, SendsToCapture));
    faults.emplace_back(givesFreeMove);
    for (const int board : boardsByWorth)
        faults.push_back(missesBoard(board));
    for (const int board : boardsByWorth)
        faults.push_back(letsInto(board, me, SendsToBlock));
    faults.push_back(sendsTo(isCentre, SendsToCentre));

    return {.tactics = {winsTheGame, onlyMove}, .plans = plans, .faults = faults};
}

} // namespace ttt
