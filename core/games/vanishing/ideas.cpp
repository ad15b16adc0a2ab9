// The ideas of Vanishing. Of a side's three marks only the two newest last to its next move, so
// they alone can threaten. To aim is to line them up with the opponent's fading mark, which wins.

#include "coach/ideas.h"
#include "coach/threats.h"
#include "games/vanishing/vanishing.h"

#include <algorithm>

namespace ttt::vanishing {

namespace {

/// The line through the lasting marks of `side`, and its third cell, whatever is there.
std::optional<Threat> lastingLine(const Position& position, Mark side)
{
    static const std::vector<Line> lines = usualRules.lines();
    const auto going = nextToGo(position.state(), side);
    const auto isLasting = [&](Cell cell) { return position.at(cell) == side && cell != going; };
    for (const Line& line : lines) {
        if (!position.isTerminal() && std::ranges::count_if(line, isLasting) == 2)
            return Threat{*std::ranges::find_if_not(line, isLasting), line};
    }
    return std::nullopt;
}

/// A lasting line whose third cell is empty.
std::optional<Threat> realThreat(const Position& position, Mark side)
{
    const auto line = lastingLine(position, side);
    return line && !position.at(line->cell) ? line : std::nullopt;
}

/// A lasting line of the side that has just moved, whose third cell holds the opponent's fading
/// mark. The opponent cannot play there, and must let the mark go.
std::optional<Threat> aimIn(const Position& position)
{
    const auto line = lastingLine(position, opponent(position.sideToMove()));
    return line && line->cell == nextToGo(position.state(), position.sideToMove()) ? line
                                                                                   : std::nullopt;
}

/// Whether the side that has just moved will complete a line unless it is stopped.
bool hasJustThreatened(const Position& position)
{
    return aimIn(position) || realThreat(position, opponent(position.sideToMove()));
}

/// Two marks and an empty cell that look like a threat, but one of the marks goes first.
std::vector<Threat> fadingThreats(const Position& position, Mark side)
{
    const auto going = nextToGo(position.state(), side);
    const auto real = realThreat(position, side);
    std::vector<Threat> threats = threatsOf(position, side);
    std::erase_if(threats, [&](const Threat& threat) {
        return std::ranges::count(threat.line, going) == 0 || (real && real->cell == threat.cell);
    });
    return threats;
}

/// A move by which the side to move aims, and does not lose first.
std::optional<Cell> winningAim(const Position& position)
{
    for (const Cell move : position.legalMoves()) {
        const Position next = position.result(move);
        if (aimIn(next) && !realThreat(next, next.sideToMove()))
            return move;
    }
    return std::nullopt;
}

/// The threat just made, if its block leaves a winning aim.
std::optional<Threat> threatBeforeAim(const Position& position)
{
    const auto threat = realThreat(position, opponent(position.sideToMove()));
    if (!threat || realThreat(position, position.sideToMove()))
        return std::nullopt;
    return winningAim(position.result(threat->cell)) ? threat : std::nullopt;
}

bool canThreaten(const Position& position)
{
    return std::ranges::any_of(position.legalMoves(), [&](Cell move) {
        const Position next = position.result(move);
        return next.winner() || hasJustThreatened(next);
    });
}

std::optional<Idea> about(const std::optional<Threat>& threat, Mark owner,
                          std::optional<Cell> fading = {})
{
    if (!threat)
        return std::nullopt;
    return Idea{{threat->cell}, {threat->line}, owner, {}, fading};
}

/// The move is on the empty cell of a fading threat of `side`.
std::optional<Idea> fillsFadingLine(const Play& play, Mark side)
{
    for (const Threat& threat : fadingThreats(play.before, side)) {
        if (threat.cell == play.cell)
            return about(threat, side, nextToGo(play.before.state(), side));
    }
    return std::nullopt;
}

// Merits.

std::optional<Idea> completesLine(const Play& play)
{
    if (play.after.winner() != play.me)
        return std::nullopt;
    return about(realThreat(play.before, play.me), play.me);
}

std::optional<Idea> blocksLine(const Play& play)
{
    const auto threat = realThreat(play.before, play.them);
    if (!threat || threat->cell != play.cell)
        return std::nullopt;
    return about(threat, play.them);
}

std::optional<Idea> losesItsBlock(const Play& play)
{
    if (play.after.isTerminal())
        return std::nullopt;
    return about(aimIn(play.before), play.them, nextToGo(play.before.state(), play.me));
}

std::optional<Idea> aimsAtFadingMark(const Play& play)
{
    return about(aimIn(play.after), play.me, nextToGo(play.after.state(), play.them));
}

std::optional<Idea> preparesAim(const Play& play)
{
    return about(threatBeforeAim(play.after), play.me);
}

std::optional<Idea> forcesReply(const Play& play)
{
    return about(realThreat(play.after, play.me), play.me);
}

std::optional<Idea> forcesIdleReply(const Play& play)
{
    const auto threat = realThreat(play.after, play.me);
    if (!threat || hasJustThreatened(play.after.result(threat->cell)))
        return std::nullopt;
    return about(threat, play.me);
}

std::optional<Idea> preventsAim(const Play& play)
{
    // Their next move aims at the mark that fades after it.
    return ideaIf(!winningAim(play.after), {.fading = nextToGo(play.after.state(), play.me)});
}

std::optional<Idea> leavesNoThreat(const Play& play)
{
    return ideaIf(!canThreaten(play.after), {});
}

std::optional<Idea> keepsInitiative(const Play& play)
{
    const auto leavesAThreat = [&](Cell reply) { return canThreaten(play.after.result(reply)); };
    return ideaIf(std::ranges::all_of(play.after.legalMoves(), leavesAThreat), {});
}

std::optional<Idea> hindersNewestMark(const Play& play)
{
    const BoardState& state = play.before.state();
    if (state.markCount() == 0)
        return std::nullopt;
    const Cell newest = state.rules.cellAt(state.extra.at(state.markCount() - 1));
    for (const Line& line : state.rules.lines()) {
        if (std::ranges::count(line, newest) > 0 && std::ranges::count(line, play.cell) > 0)
            return Idea{{newest}, {line}, play.them};
    }
    return std::nullopt;
}

std::optional<Idea> takesEdge(const Play& play)
{
    return ideaIf((play.cell.column == 1) != (play.cell.row == 1), {});
}

std::optional<Idea> takesCentre(const Play& play)
{
    return ideaIf(play.cell == Cell{1, 1}, {});
}

std::optional<Idea> ignoresFadingLine(const Play& play)
{
    const std::vector<Threat> threats = fadingThreats(play.before, play.them);
    if (threats.empty() || play.after.isTerminal() || realThreat(play.before, play.them) ||
        aimIn(play.before) || threats.front().cell == play.cell)
        return std::nullopt;
    return about(threats.front(), play.them, nextToGo(play.before.state(), play.them));
}

// Faults.

std::optional<Idea> missesWin(const Play& play)
{
    if (play.after.winner())
        return std::nullopt;
    return about(realThreat(play.before, play.me), play.me);
}

std::optional<Idea> allowsWin(const Play& play)
{
    return about(realThreat(play.after, play.them), play.them);
}

std::optional<Idea> countsOnFadingMark(const Play& play)
{
    return fillsFadingLine(play, play.me);
}

std::optional<Idea> blocksFadingLine(const Play& play)
{
    return fillsFadingLine(play, play.them);
}

std::optional<Idea> allowsAim(const Play& play)
{
    const auto reply = winningAim(play.after);
    if (!reply)
        return std::nullopt;
    const Threat aim = *aimIn(play.after.result(*reply));
    return about(Threat{*reply, aim.line}, play.them, aim.cell);
}

std::optional<Idea> allowsPreparedAim(const Play& play)
{
    for (const Cell reply : play.after.legalMoves()) {
        if (const auto threat = threatBeforeAim(play.after.result(reply)))
            return about(Threat{reply, threat->line}, play.them);
    }
    return std::nullopt;
}

} // namespace

IdeaTable ideas(const Position&)
{
    return {
        .tactics =
            {{{completesLine},
              {"completes a line", Reason::tr("{move} completes a line."),
               Reason::tr("{me} can complete a line right now.")}},
             {{blocksLine},
              {"blocks a line",
               Reason::tr("{move} blocks {them}’s line, and the block will outlast the threat."),
               Reason::tr("Block {them}’s line.")}},
             {{losesItsBlock},
              {"loses its block",
               Reason::tr("{move} comes too late: the mark on {fading} "
                          "vanishes, and {them} wins there."),
               Reason::tr("Your oldest mark vanishes now, and {them} wins there.")}},
             {{aimsAtFadingMark},
              {"lines up with a fading mark",
               Reason::tr("{move} lines up with {them}’s mark on {fading}, which vanishes next. "
                          "{them} cannot block there."),
               Reason::tr("{them}’s oldest mark vanishes next. Make a line through it.")}},
             {{preparesAim},
              {"prepares to line up with a fading mark",
               Reason::tr("{move} forces a block at {cell}. Then {me} can line up with a mark that "
                          "is about to vanish.")}}},
        .plans =
            {{{forcesReply},
              {"forces a reply", Reason::tr("{move} forces {them} to reply at {cell}."),
               Reason::tr("Make two in a line with the mark that you played last.")}},
             {{forcesIdleReply},
              {"forces a reply: idle",
               Reason::tr(
                   "{move} forces {them} to block at {cell}, where {them} threatens nothing.")}},
             {{preventsAim},
              {"guards its fading mark",
               Reason::tr("{move} does not let {them} win by lining up with the mark on {fading} "
                          "as it vanishes.")}},
             {{leavesNoThreat},
              {"leaves no threat to make", Reason::tr("{move} leaves {them} no threat to make.")}},
             {{keepsInitiative},
              {"keeps a threat in hand",
               Reason::tr("{move} leaves {me} a threat to make next, whatever {them} does.")}},
             {{hindersNewestMark},
              {"hinders the newest mark",
               Reason::tr("{move} spoils a line through {them}’s newest mark, on {cell}.")}},
             {{ignoresFadingLine},
              {"ignores a fading line",
               Reason::tr(
                   "{move} need not block at {cell}: {them}’s mark on {fading} vanishes first.")}},
             {{takesCentre},
              {"takes the centre", Reason::tr("{move} takes the centre."),
               Reason::tr("Take the centre.")}},
             {{takesEdge},
              {"takes an edge", Reason::tr("{move} takes an edge."), Reason::tr("Take an edge.")}}},
        .faults = {
            {{missesWin},
             {"misses a win",
              Reason::tr("{move} misses a win: {cell} would have completed a line.")}},
            {{allowsWin}, {"allows a win", Reason::tr("{move} allows {them} to win at {cell}.")}},
            {{countsOnFadingMark},
             {"counts on a fading mark",
              Reason::tr("{move} makes no line, since the mark on {fading} vanishes first.")}},
            {{blocksFadingLine},
             {"blocks a fading line", Reason::tr("{move} blocks a line that was no threat: "
                                                 "{them}’s mark on {fading} vanishes first.")}},
            {{allowsAim},
             {"exposes its fading mark",
              Reason::tr("{move} lets {them} play {cell}, in line with the mark on {fading} as it "
                         "vanishes. That cannot be blocked.")}},
            {{allowsPreparedAim},
             {"allows a threat and a line with its fading mark",
              Reason::tr("{move} lets {them} force a block with {cell}, and then line up with a "
                         "mark that is about to vanish.")}}}};
}

} // namespace ttt::vanishing
