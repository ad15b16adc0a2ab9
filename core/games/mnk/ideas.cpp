// The ideas of the classic game, of larger boards and of misère.

#include "coach/ideas.h"
#include "coach/threats.h"
#include "games/mnk/mnk.h"

#include <algorithm>

namespace ttt::mnk {

namespace {

/// Empty if there are no threats.
std::optional<Idea> about(const std::vector<Threat>& threats, Mark owner)
{
    Idea idea{.cells = cellsOf(threats), .linesOwner = owner};
    for (const Threat& threat : threats)
        idea.lines.push_back(threat.line);
    return ideaIf(!threats.empty(), idea);
}

/// The lines that `side` would complete on the move's cell.
std::vector<Threat> threatsOnCell(const Play& play, Mark side)
{
    std::vector<Threat> threats = threatsOf(play.before, side);
    std::erase_if(threats, [&](const Threat& threat) { return threat.cell != play.cell; });
    return threats;
}

bool hasTwoThreats(const Position& position, Mark side)
{
    return cellsOf(threatsOf(position, side)).size() >= 2;
}

std::optional<Idea> completesLine(const Play& play)
{
    if (play.after.winner() != play.me)
        return std::nullopt;
    return about(threatsOnCell(play, play.me), play.me);
}

std::optional<Idea> blocksLine(const Play& play)
{
    return about(threatsOnCell(play, play.them), play.them);
}

std::optional<Idea> cannotBlockAll(const Play& play)
{
    if (!hasTwoThreats(play.before, play.them))
        return std::nullopt;
    return about(threatsOf(play.before, play.them), play.them);
}

std::optional<Idea> makesFork(const Play& play)
{
    if (!hasTwoThreats(play.after, play.me))
        return std::nullopt;
    return about(threatsOf(play.after, play.me), play.me);
}

std::optional<Idea> preventsFork(const Play& play)
{
    if (play.analysis.value == Value::Win) // a side that can win should attack
        return std::nullopt;
    const std::vector<Fork> forks = forksOf(play.before, play.them);
    if (forks.empty() || !forksOf(play.after, play.them).empty())
        return std::nullopt;
    auto idea = about(forks.front().threats, play.them);
    idea->cells.clear();
    for (const Fork& fork : forks)
        idea->cells.push_back(fork.cell);
    return idea;
}

std::optional<Idea> forcesReply(const Play& play)
{
    return about(threatsOf(play.after, play.me), play.me);
}

std::optional<Idea> forcesHarmlessReply(const Play& play)
{
    const std::vector<Threat> mine = threatsOf(play.after, play.me);
    if (mine.empty() || play.after.isTerminal() ||
        hasTwoThreats(play.after.result(mine.front().cell), play.them))
        return std::nullopt;
    return about(mine, play.me);
}

std::optional<Idea> missesWin(const Play& play)
{
    if (play.after.winner())
        return std::nullopt;
    return about(threatsOf(play.before, play.me), play.me);
}

std::optional<Idea> allowsWin(const Play& play)
{
    if (play.after.isTerminal())
        return std::nullopt;
    return about(threatsOf(play.after, play.them), play.them);
}

std::optional<Idea> allowsFork(const Play& play)
{
    if (play.after.isTerminal())
        return std::nullopt;
    for (const Fork& fork : forksOf(play.after, play.them)) {
        // A fork is no use to a side that leaves a threat against it standing.
        if (threatsOf(play.after.result(fork.cell), play.me).empty()) {
            auto idea = about(fork.threats, play.them);
            idea->cells = {fork.cell};
            return idea;
        }
    }
    return std::nullopt;
}

// Misère, where a threat's cell is one that its owner must avoid.

bool hasNoSafeMove(const Position& position)
{
    return !position.isTerminal() &&
           cellsOf(threatsOf(position, position.sideToMove())) == position.legalMoves();
}

std::optional<Idea> noSafeMove(const Play& play)
{
    if (!hasNoSafeMove(play.before))
        return std::nullopt;
    return about(threatsOnCell(play, play.me), play.me);
}

std::optional<Idea> leavesNoSafeMove(const Play& play)
{
    if (!hasNoSafeMove(play.after))
        return std::nullopt;
    return about(threatsOf(play.after, play.them), play.them);
}

std::optional<Idea> avoidsOwnLine(const Play& play)
{
    const Analysis& analysis = play.analysis;
    const bool valueSaysMore = analysis.value == Value::Win ||
                               (analysis.value == Value::Draw && analysis.best.size() == 1);
    if (valueSaysMore || play.after.winner())
        return std::nullopt;
    return about(threatsOf(play.before, play.me), play.me);
}

std::optional<Idea> makesOwnLine(const Play& play)
{
    return about(threatsOnCell(play, play.me), play.me);
}

IdeaTable misereIdeas()
{
    return {.tactics = {{{noSafeMove},
                         {"has no safe move",
                          Reason::tr("{move} makes a line and loses, but no safe cell was left."),
                          Reason::tr("No safe cell is left: every move makes a line.")}},
                        {{leavesNoSafeMove},
                         {"leaves no safe move",
                          Reason::tr("{move} leaves {them} no safe cell: every move makes a line."),
                          Reason::tr("{me} can leave {them} with no safe cell.")}},
                        {{avoidsOwnLine},
                         {"avoids its own line",
                          Reason::tr(
                              "{move} keeps clear of {cells}, which would make a line and lose."),
                          Reason::tr("Keep clear of cells that would complete your own line.")}}},
            .faults = {{{makesOwnLine},
                        {"makes its own line", Reason::tr("{move} makes a line and loses.")}}}};
}

} // namespace

IdeaTable ideas(const Position& position)
{
    if (position.rules().isFiveInARow())
        return five::ideas(position);
    if (position.rules().misere)
        return misereIdeas();
    return {
        .tactics =
            {{{completesLine},
              {"completes a line", Reason::tr("{move} completes a line."),
               Reason::tr("{me} can complete a line right now.")}},
             {{blocksLine},
              {"blocks a line", Reason::tr("{move} blocks {them}’s line."),
               Reason::tr("Block {them}’s line.")}},
             {{cannotBlockAll},
              {"cannot block every line", Reason::tr("{move} comes too late: {them} threatens "
                                                     "{cells}, and no move blocks them all.")}},
             {{makesFork},
              {"makes a fork",
               Reason::tr(
                   "{move} makes a fork: it threatens {cells}, and {them} can block only one."),
               Reason::tr("Look for a fork: one move that makes two threats at once.")}},
             {{preventsFork},
              {"prevents a fork", Reason::tr("{move} stops {them} from making a fork."),
               Reason::tr("Stop {them} from making a fork: two threats at once.")}},
             {{forcesReply},
              {"forces a reply", Reason::tr("{move} forces {them} to reply at {cell}."),
               Reason::tr("Make a threat, so that {them} has to answer it.")}},
             {{forcesHarmlessReply},
              {"forces a reply: harmless",
               Reason::tr("{move} forces {them} to reply at {cell}, where {them} gets no fork."),
               Reason::tr("Make a threat that {them} cannot block with a fork.")}}},
        .faults = {
            {{missesWin},
             {"misses a win",
              Reason::tr("{move} misses a win: {cell} would have completed a line.")}},
            {{allowsWin}, {"allows a win", Reason::tr("{move} allows {them} to win at {cell}.")}},
            {{allowsFork},
             {"allows a fork",
              Reason::tr("{move} allows {them} a fork at {cell}: two threats at once.")}}}};
}

} // namespace ttt::mnk
