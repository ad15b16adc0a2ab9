#include "coach/judgement.h"
#include "coach/threats.h"

#include <algorithm>

namespace ttt::mnk {

namespace {

std::vector<Threat> threatsOn(Cell cell, std::vector<Threat> threats)
{
    std::erase_if(threats, [cell](const Threat& threat) { return threat.cell != cell; });
    return threats;
}

/// Tries the reasons in turn, from the most concrete to the most general.
struct Tactics : Judgement {
    using Judgement::because;

    Explanation because(Reason reason, Mark owner, const std::vector<Threat>& threats) const
    {
        Explanation explanation = because(reason, cellsOf(threats));
        explanation.linesOwner = owner;
        for (const Threat& threat : threats)
            explanation.lines.push_back(threat.line);
        return explanation;
    }

    Explanation because(Reason reason, const Fork& theirFork) const
    {
        Explanation explanation = because(reason, them, theirFork.threats);
        explanation.cells = {theirFork.cell};
        return explanation;
    }

    Explanation blocking(const std::vector<Threat>& blocked) const
    {
        Explanation explanation = because(Reason::BlocksLine, them, blocked);
        const std::vector<Cell> threatened = cellsOf(threatsOf(after, me));
        if (threatened.size() >= 2 && threatsOf(after, them).empty())
            explanation.alsoThreatened = threatened;
        return explanation;
    }

    std::optional<Explanation> goodTactic() const
    {
        if (after.winner())
            return because(Reason::CompletesLine, me,
                           threatsOn(played.cell, threatsOf(before, me)));
        const std::vector<Threat> theirs = threatsOf(before, them);
        if (const auto blocked = threatsOn(played.cell, theirs); !blocked.empty())
            return blocking(blocked);
        if (!theirs.empty())
            return because(Reason::CannotBlockAll, them, theirs);

        const std::vector<Threat> mine = threatsOf(after, me);
        if (cellsOf(mine).size() >= 2)
            return because(Reason::MakesFork, me, mine);
        if (auto prevention = forkPrevention())
            return prevention;
        return mine.empty() ? std::nullopt : forcing(mine);
    }

    std::optional<Explanation> forkPrevention() const
    {
        const std::vector<Fork> forks = forksOf(before, them);
        if (played.value == Value::Win || forks.empty() || !forksOf(after, them).empty())
            return std::nullopt;
        // A fork is spoilt by taking its cell, or one of the cells that it would threaten.
        std::vector<Cell> spoilers = cellsOf(forks.front().threats);
        for (const Fork& fork : forks)
            spoilers.push_back(fork.cell);
        if (!mayShareWith(spoilers))
            return std::nullopt;
        return because(Reason::PreventsFork, forks.front());
    }

    std::optional<Explanation> forcing(const std::vector<Threat>& mine) const
    {
        std::vector<Cell> threats = threateningMoves(before, me);
        if (mayShareWith(threats))
            return because(Reason::ForcesReply, me, mine);
        std::erase_if(threats, [this](Cell threat) { return isBlockedByFork(threat); });
        if (!isBlockedByFork(played.cell) && mayShareWith(threats))
            return because(Reason::ForcesHarmlessReply, me, mine);
        return std::nullopt;
    }

    bool isBlockedByFork(Cell threat) const
    {
        const Position threatened = before.result(threat);
        const Position blocked = threatened.result(threatsOf(threatened, me).front().cell);
        return cellsOf(threatsOf(blocked, them)).size() >= 2;
    }

    std::optional<Explanation> badTactic() const
    {
        const std::vector<Threat> missed = threatsOf(before, me);
        if (!missed.empty() && !after.winner())
            return because(Reason::MissesWin, me, missed);
        if (const auto theirs = threatsOf(after, them); !theirs.empty())
            return because(Reason::AllowsWin, them, theirs);
        for (const Fork& fork : forksOf(after, them)) {
            // A fork is no use to a side that leaves a threat against it standing.
            if (threatsOf(after.result(fork.cell), me).empty())
                return because(Reason::AllowsFork, fork);
        }
        return std::nullopt;
    }

    /// The reasons in which a line is completed, or could be with the next move.
    std::optional<Explanation> lineAtHand() const
    {
        if (!threatsOf(before, me).empty())
            return isBest() ? goodTactic() : badTactic();
        const std::vector<Threat> theirs = threatsOf(before, them);
        if (const auto blocked = threatsOn(played.cell, theirs); !blocked.empty())
            return because(Reason::BlocksFour, them, blocked);
        if (theirs.empty())
            return std::nullopt;
        return because(isBest() ? Reason::CannotBlockAll : Reason::AllowsWin, them, theirs);
    }

    std::optional<Explanation> misereTactic() const
    {
        const std::vector<Threat> mine = threatsOf(before, me);
        if (after.winner()) {
            const bool forced = cellsOf(mine) == before.legalMoves();
            return because(forced ? Reason::NoSafeMove : Reason::MakesOwnLine, me,
                           threatsOn(played.cell, mine));
        }
        const std::vector<Threat> theirs = threatsOf(after, them);
        if (!theirs.empty() && cellsOf(theirs) == after.legalMoves())
            return because(Reason::LeavesNoSafeMove, them, theirs);
        const auto keepsClear = [&](const MoveAnalysis& move) {
            return threatsOn(move.cell, mine).empty();
        };
        if (grade() == Grade::Best && !mine.empty() && played.value != Value::Win &&
            !isOnlyDraw() && mayShareWith(movesThat(keepsClear)))
            return because(Reason::AvoidsOwnLine, me, mine);
        return std::nullopt;
    }
};

} // namespace

std::optional<Explanation> tacticOf(const Judgement& move)
{
    const Tactics tactics{move};
    if (move.before.rules().misere)
        return tactics.misereTactic();
    if (move.before.rules().isFiveInARow()) {
        if (const auto ending = tactics.lineAtHand())
            return ending;
        return five::tacticOf(move);
    }
    return move.isBest() ? tactics.goodTactic() : tactics.badTactic();
}

} // namespace ttt::mnk
