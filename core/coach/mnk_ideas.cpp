// The ideas of the classic game, of larger boards and of misère.

#include "coach/ideas.h"
#include "coach/threats.h"

#include <algorithm>

namespace ttt {

namespace mnk {

namespace {

/// Empty if there are no threats.
std::optional<Idea> about(const std::vector<Threat>& threats, Mark owner, Reason reason)
{
    Idea idea{.reason = reason, .cells = cellsOf(threats), .linesOwner = owner};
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
    return about(threatsOnCell(play, play.me), play.me, Reason::CompletesLine);
}

std::optional<Idea> blocksLine(const Play& play)
{
    auto idea = about(threatsOnCell(play, play.them), play.them, Reason::BlocksLine);
    if (idea && hasTwoThreats(play.after, play.me) && threatsOf(play.after, play.them).empty())
        idea->alsoThreatened = cellsOf(threatsOf(play.after, play.me));
    return idea;
}

std::optional<Idea> cannotBlockAll(const Play& play)
{
    if (!hasTwoThreats(play.before, play.them))
        return std::nullopt;
    return about(threatsOf(play.before, play.them), play.them, Reason::CannotBlockAll);
}

std::optional<Idea> makesFork(const Play& play)
{
    if (!hasTwoThreats(play.after, play.me))
        return std::nullopt;
    return about(threatsOf(play.after, play.me), play.me, Reason::MakesFork);
}

std::optional<Idea> preventsFork(const Play& play)
{
    if (play.analysis.value == Value::Win) // a side that can win should attack
        return std::nullopt;
    const std::vector<Fork> forks = forksOf(play.before, play.them);
    if (forks.empty() || !forksOf(play.after, play.them).empty())
        return std::nullopt;
    auto idea = about(forks.front().threats, play.them, Reason::PreventsFork);
    idea->cells.clear();
    for (const Fork& fork : forks)
        idea->cells.push_back(fork.cell);
    return idea;
}

std::optional<Idea> forcesReply(const Play& play)
{
    return about(threatsOf(play.after, play.me), play.me, Reason::ForcesReply);
}

std::optional<Idea> forcesHarmlessReply(const Play& play)
{
    const std::vector<Threat> mine = threatsOf(play.after, play.me);
    if (mine.empty() || play.after.isTerminal() ||
        hasTwoThreats(play.after.result(mine.front().cell), play.them))
        return std::nullopt;
    return about(mine, play.me, Reason::ForcesHarmlessReply);
}

std::optional<Idea> missesWin(const Play& play)
{
    if (play.after.winner())
        return std::nullopt;
    return about(threatsOf(play.before, play.me), play.me, Reason::MissesWin);
}

std::optional<Idea> allowsWin(const Play& play)
{
    if (play.after.isTerminal())
        return std::nullopt;
    return about(threatsOf(play.after, play.them), play.them, Reason::AllowsWin);
}

std::optional<Idea> allowsFork(const Play& play)
{
    if (play.after.isTerminal())
        return std::nullopt;
    for (const Fork& fork : forksOf(play.after, play.them)) {
        // A fork is no use to a side that leaves a threat against it standing.
        if (threatsOf(play.after.result(fork.cell), play.me).empty()) {
            auto idea = about(fork.threats, play.them, Reason::AllowsFork);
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
    return about(threatsOnCell(play, play.me), play.me, Reason::NoSafeMove);
}

std::optional<Idea> leavesNoSafeMove(const Play& play)
{
    if (!hasNoSafeMove(play.after))
        return std::nullopt;
    return about(threatsOf(play.after, play.them), play.them, Reason::LeavesNoSafeMove);
}

std::optional<Idea> avoidsOwnLine(const Play& play)
{
    const Analysis& analysis = play.analysis;
    const bool valueSaysMore = analysis.value == Value::Win ||
                               (analysis.value == Value::Draw && analysis.best.size() == 1);
    if (valueSaysMore || play.after.winner())
        return std::nullopt;
    return about(threatsOf(play.before, play.me), play.me, Reason::AvoidsOwnLine);
}

std::optional<Idea> makesOwnLine(const Play& play)
{
    return about(threatsOnCell(play, play.me), play.me, Reason::MakesOwnLine);
}

} // namespace

} // namespace mnk

Finders mnkFinders(const Position& position)
{
    using namespace mnk;
    if (position.rules().isFiveInARow())
        return fiveFinders(position);
    if (position.rules().misere)
        return {.tactics = {noSafeMove, leavesNoSafeMove, avoidsOwnLine}, .faults = {makesOwnLine}};
    return {.tactics = {completesLine, blocksLine, cannotBlockAll, makesFork, preventsFork,
                        forcesReply, forcesHarmlessReply},
            .faults = {missesWin, allowsWin, allowsFork}};
}

} // namespace ttt
