#include "coach/judgement.h"
#include "coach/threats.h"
#include "rules/vanishing.h"

#include <algorithm>

namespace ttt::vanishing {

namespace {

/// A line that lacks one mark is a real threat only if it keeps the two it has.
std::optional<Threat> findThreat(const Position& position, Mark side, bool isFading,
                                 std::optional<Cell> on = {})
{
    const auto going = nextToGo(position.state(), side);
    for (const Threat& threat : threatsOf(position, side)) {
        const bool losesAMark = std::ranges::find(threat.line, going) != threat.line.end();
        if (losesAMark == isFading && on.value_or(threat.cell) == threat.cell)
            return threat;
    }
    return std::nullopt;
}

std::optional<Threat> realThreat(const Position& position, Mark side, std::optional<Cell> on = {})
{
    return findThreat(position, side, false, on);
}

std::optional<Threat> fadingThreat(const Position& position, Mark side, std::optional<Cell> on = {})
{
    return findThreat(position, side, true, on);
}

/// Its cells are the threat's, and then the owner's mark that is about to go.
Explanation because(const Judgement& move, Reason reason, Mark owner, const Threat& threat)
{
    Explanation explanation = move.because(reason, {threat.cell});
    if (const auto going = nextToGo(move.before.state(), owner))
        explanation.cells.push_back(*going);
    explanation.lines = {threat.line};
    explanation.linesOwner = owner;
    return explanation;
}

std::optional<Explanation> whyGood(const Judgement& move)
{
    const Cell cell = move.played.cell;
    if (const auto theirs = realThreat(move.after, move.them)) {
        const bool wasBlocked = theirs->cell == nextToGo(move.before.state(), move.me);
        return wasBlocked ? std::optional(because(move, Reason::LosesItsBlock, move.them, *theirs))
                          : std::nullopt;
    }
    if (const auto blocked = realThreat(move.before, move.them, cell))
        return because(move, Reason::BlocksLine, move.them, *blocked);
    if (move.claim != Claim::True) // what follows may be true of worse moves too
        return std::nullopt;
    if (const auto mine = realThreat(move.after, move.me))
        return because(move, Reason::ForcesReply, move.me, *mine);
    if (const auto harmless = fadingThreat(move.before, move.them);
        harmless && harmless->cell != cell)
        return because(move, Reason::IgnoresFadingLine, move.them, *harmless);
    return std::nullopt;
}

std::optional<Explanation> whyBad(const Judgement& move)
{
    const Cell cell = move.played.cell;
    if (const auto missed = realThreat(move.before, move.me))
        return because(move, Reason::MissesWin, move.me, *missed);
    if (const auto theirs = realThreat(move.after, move.them))
        return because(move, Reason::AllowsWin, move.them, *theirs);
    if (const auto mine = fadingThreat(move.before, move.me, cell))
        return because(move, Reason::CountsOnFadingMark, move.me, *mine);
    if (const auto harmless = fadingThreat(move.before, move.them, cell))
        return because(move, Reason::BlocksFadingLine, move.them, *harmless);
    return std::nullopt;
}

} // namespace

std::optional<Explanation> tacticOf(const Judgement& move)
{
    if (move.after.winner())
        return because(move, Reason::CompletesLine, move.me,
                       *realThreat(move.before, move.me, move.played.cell));
    return move.isBest() ? whyGood(move) : whyBad(move);
}

} // namespace ttt::vanishing
