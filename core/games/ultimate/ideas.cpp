// The ideas of Ultimate. Most are about where a move sends the opponent. A board is a small one,
// numbered as in ultimate.h, and a set of places has a bit for each.

#include "coach/ideas.h"
#include "games/ultimate/ultimate.h"

#include <bit>

namespace ttt::ultimate {

namespace {

constexpr int centreBoard = 4;

/// The lines of an open board in which `side` has so many marks, and the opponent none.
std::vector<Line> openLines(const Position& position, int board, Mark side, int marks)
{
    const unsigned own = placesOf(position.state(), board, side);
    const unsigned other = placesOf(position.state(), board, opponent(side));
    std::vector<Line> lines;
    for (const unsigned mask : lineMasks) {
        if (closedBoards(position.state())[board] || (mask & other) != 0 ||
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
    return !position.isTerminal() && !closedBoards(state)[board] &&
           (!boardToPlay(state) || boardToPlay(state) == board);
}

bool hasFreeMove(const Position& position)
{
    return !position.isTerminal() && !boardToPlay(position.state());
}

/// The one board in which the side to move must play, if there is one.
std::optional<int> boardSentTo(const Position& position)
{
    return position.isTerminal() ? std::nullopt : boardToPlay(position.state());
}

Region regionOf(int board)
{
    return {cellAt(board, 0)};
}

/// Shows the two in a line that `side` has in the board, and the cell that would complete it. Empty
/// if there are none.
std::optional<Idea> aboutTwoInLine(const Position& position, int board, Mark side)
{
    const std::vector<Line> lines = openLines(position, board, side, 2);
    if (lines.empty())
        return std::nullopt;
    const Cell gap =
        *std::ranges::find_if(lines.front(), [&](Cell cell) { return !position.at(cell); });
    return Idea{{gap}, lines, side, {regionOf(board)}};
}

/// The move is in an open line in which `side` had so many marks.
std::optional<Idea> joinsLine(const Play& play, Mark side, int marks)
{
    const std::vector<Line> lines = openLinesThrough(play.before, play.cell, side, marks);
    return ideaIf(!lines.empty(), {.lines = lines, .linesOwner = side});
}

/// The lines of boards through `board` in which no board is drawn or the opponent's.
std::vector<unsigned> openLinesOfBoards(const BoardState& state, int board, Mark side)
{
    const auto lost = (closedBoards(state) & ~wonBoards(state, side)).to_ulong();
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
        return (mask & wonBoards(state, side).to_ulong()) != 0;
    });
}

// Merits.

std::optional<Idea> winsTheGame(const Play& play)
{
    return ideaIf(play.after.winner() == play.me, {});
}

std::optional<Idea> onlyMove(const Play& play)
{
    return ideaIf(play.analysis.moves.size() == 1, {});
}

std::optional<Idea> takesBoard(const Play& play)
{
    return joinsLine(play, play.me, 2);
}

std::optional<Idea> linesUpBoards(const Play& play)
{
    if (!isInLineWithWonBoard(play.before.state(), boardOf(play.cell), play.me))
        return std::nullopt;
    return joinsLine(play, play.me, 2);
}

std::optional<Idea> savesBoard(const Play& play)
{
    return joinsLine(play, play.them, 2);
}

std::optional<Idea> threatensBoard(const Play& play)
{
    return joinsLine(play, play.me, 1);
}

std::optional<Idea> spoilsLine(const Play& play)
{
    return joinsLine(play, play.them, 1);
}

/// Keeps the opponent out of the board, if `owner` has two in a line there.
Finder keepsFromLine(int board, Mark owner)
{
    return [=](const Play& play) -> std::optional<Idea> {
        if (mayPlayIn(play.after, board))
            return std::nullopt;
        auto idea = aboutTwoInLine(play.before, board, owner);
        if (idea)
            idea->keepsCellSecret = true;
        return idea;
    };
}

Finder keepsOutOf(int board)
{
    return [=](const Play& play) {
        return ideaIf(!mayPlayIn(play.after, board),
                      {.regions = {regionOf(board)}, .keepsCellSecret = true});
    };
}

/// Keeps the opponent out of the board, if it is in an open line with one that `owner` has won.
Finder keepsOutOfKeyBoard(int board, Mark owner)
{
    return [=](const Play& play) {
        return isInLineWithWonBoard(play.before.state(), board, owner) ? keepsOutOf(board)(play)
                                                                       : std::nullopt;
    };
}

/// The move sends the opponent to one board, of which `fits` is true.
Finder sendsTo(bool (*fits)(const Play&, int board))
{
    return [=](const Play& play) -> std::optional<Idea> {
        const auto board = boardSentTo(play.after);
        if (!board || !fits(play, *board))
            return std::nullopt;
        return Idea{.regions = {regionOf(*board)}};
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
    return ideaIf(boardOf(play.cell) == centreBoard,
                  {.regions = {regionOf(centreBoard)}, .keepsCellSecret = true});
}

std::optional<Idea> takesMiddleCell(const Play& play)
{
    return ideaIf(placeOf(play.cell) == centreBoard, {});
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
    return ideaIf(!wins.empty() && play.after.winner() != play.me, {wins});
}

std::optional<Idea> sendsToWin(const Play& play)
{
    const std::vector<Cell> wins = winningMoves(play.after);
    if (wins.empty())
        return std::nullopt;
    return Idea{wins,
                openLinesThrough(play.after, wins.front(), play.them, 2),
                play.them,
                {regionOf(boardOf(wins.front()))}};
}

/// The opponent may play in the board, where `owner` has two in a line.
Finder letsInto(int board, Mark owner)
{
    return [=](const Play& play) {
        return mayPlayIn(play.after, board) ? aboutTwoInLine(play.after, board, owner)
                                            : std::nullopt;
    };
}

std::optional<Idea> givesFreeMove(const Play& play)
{
    return ideaIf(hasFreeMove(play.after), {.regions = {regionOf(placeOf(play.cell))}});
}

Finder missesBoard(int board, Mark owner)
{
    return [=](const Play& play) {
        const bool isMissed = mayPlayIn(play.before, board) && !takesBoard(play);
        return isMissed ? aboutTwoInLine(play.before, board, owner) : std::nullopt;
    };
}

bool isCentre(const Play&, int board)
{
    return board == centreBoard;
}

/// A finder for each board. The centre is on four lines of boards, a corner on three and an edge on
/// two, so they come in that order.
std::vector<Finder> eachOf(Finder (*make)(int board, Mark owner), Mark owner)
{
    std::vector<Finder> finders;
    for (const int board : {4, 0, 2, 6, 8, 1, 3, 5, 7})
        finders.push_back(make(board, owner));
    return finders;
}

} // namespace

IdeaTable ideas(const Position& position)
{
    const Mark me = position.sideToMove();
    const Mark them = opponent(me);
    return {
        .tactics = {{{winsTheGame},
                     {"wins the game", Reason::tr("{move} wins the game."),
                      Reason::tr("{me} can win the game right now.")}},
                    {{onlyMove},
                     {"only legal move", Reason::tr("{move} is the only legal move."),
                      Reason::tr("There is only one legal move.")}}},
        .plans =
            {{{takesBoard},
              {"wins a board", Reason::tr("{move} wins a small board."),
               Reason::tr("Win a small board.")}},
             {{linesUpBoards},
              {"lines up two boards",
               Reason::tr("{move} wins a board in an open line with one that {me} has already.")}},
             {{savesBoard},
              {"saves a board", Reason::tr("{move} blocks {them}’s line in a small board."),
               Reason::tr("Block {them}’s line in a small board.")}},
             {eachOf(keepsFromLine, them),
              {"keeps the opponent out of a board",
               Reason::tr("{move} keeps {them} out of {board}, where {them} has two in a line."),
               Reason::tr("Keep {them} out of {board}.")}},
             {{sendsTo(isHarmless)},
              {"sends to a harmless board",
               Reason::tr("{move} sends {them} to a board where {them} can do nothing: no line to "
                          "threaten or block.")}},
             {{sendsTo(isQuiet)},
              {"sends to a quiet board",
               Reason::tr("{move} sends {them} to a board where {them} cannot make a line.")}},
             {{threatensBoard},
              {"threatens a board", Reason::tr("{move} makes two in a line in a small board."),
               Reason::tr("Make two in a line in a small board.")}},
             {{sendsTo(everyReplyGives)},
              {"gains from every reply",
               Reason::tr("{move} sends {them} where every reply gives {me} a free move or a board "
                          "to win.")}},
             {{sendsTo(isAnyBoard)},
              {"gives no free move", Reason::tr("{move} does not give {them} a free move.")}},
             {eachOf(keepsFromLine, me),
              {"keeps a block out of a board",
               Reason::tr(
                   "{move} keeps {them} out of {board}, where {them} could block {me}’s line."),
               Reason::tr("Keep {them} out of {board}.")}},
             {eachOf(keepsOutOfKeyBoard, them),
              {"keeps the opponent out of a key board",
               Reason::tr("{move} keeps {them} out of {board}, which is in line with one that "
                          "{them} has won."),
               Reason::tr("Keep {them} out of {board}.")}},
             {{sendsTo(isUseless)},
              {"sends to a useless board",
               Reason::tr("{move} sends {them} to a board that can never be one of {them}’s three "
                          "in a row.")}},
             {{playsInCentreBoard},
              {"plays in the centre board",
               Reason::tr("{move} is in the centre board, which is on the most lines."),
               Reason::tr("Play in the centre board.")}},
             {{keepsOutOf(centreBoard)},
              {"keeps the opponent out of the centre",
               Reason::tr(
                   "{move} keeps {them} out of the centre board, which is on the most lines."),
               Reason::tr("Keep {them} out of {board}.")}},
             {{spoilsLine},
              {"spoils a line", Reason::tr("{move} spoils an open line where {them} has a mark.")}},
             {{sendsTo(isUnmarked)},
              {"sends to an unmarked board",
               Reason::tr("{move} sends {them} to a board where {them} has no mark yet."),
               Reason::tr("Send {them} to a board where {them} has no mark yet.")}},
             {{sendsTo(isOnEdge)},
              {"sends to an edge board",
               Reason::tr(
                   "{move} sends {them} to a board on the edge, which is on the fewest lines.")}},
             {{takesMiddleCell},
              {"takes the centre", Reason::tr("{move} takes the middle cell of its board."),
               Reason::tr("Take the middle cell of a small board.")}}},
        .faults = {
            {{missesWinningMove},
             {"misses a win: of the game",
              Reason::tr("{move} misses a win: {cell} would have won the game.")}},
            {{sendsToWin},
             {"sends to a win", Reason::tr("After {move}, {them} wins the game, at {cell}.")}},
            {eachOf(letsInto, them),
             {"gives a board away", Reason::tr("{move} lets {them} win {board}, at {cell}.")}},
            {{givesFreeMove},
             {"gives a free move",
              Reason::tr(
                  "{move} sends {them} to a closed board, so {them} may play in any open one.")}},
            {eachOf(missesBoard, me),
             {"misses a board",
              Reason::tr("{move} passes up {board}, which {cell} would have won.")}},
            {eachOf(letsInto, me),
             {"sends to a block",
              Reason::tr("{move} lets {them} block the line in {board}, at {cell}.")}},
            {{sendsTo(isCentre)},
             {"sends to the centre",
              Reason::tr(
                  "{move} sends {them} to the centre board, which is on the most lines.")}}}};
}

} // namespace ttt::ultimate
