#include "learn/explain.h"

#include "learn/threats.h"

#include <algorithm>

namespace ttt {

namespace {

std::vector<Threat> threatsOn(Cell cell, std::vector<Threat> threats)
{
    std::erase_if(threats, [cell](const Threat& threat) { return threat.cell != cell; });
    return threats;
}

Zone zoneOf(Cell cell)
{
    constexpr std::array byMiddles{Zone::Corners, Zone::Edges, Zone::Centre};
    return byMiddles.at((cell.column == 1 ? 1 : 0) + (cell.row == 1 ? 1 : 0));
}

/// What is asked of a best move's reason.
enum class Claim { True, TrueOfBestMovesAlone };

/// Tries the reasons in turn, from the most concrete to the most general.
class Explainer {
public:
    Explainer(const Position& position, Cell move, const Analysis& analysis, Claim claim)
        : m_before(position), m_after(position.result(move)), m_analysis(analysis),
          m_move(*std::ranges::find(analysis.moves, move, &MoveAnalysis::cell)),
          m_me(position.sideToMove()), m_them(opponent(m_me)), m_claim(claim)
    {
    }

    Explanation explanation() const
    {
        const bool best = grade() == Grade::Best;
        std::optional<Explanation> found;
        if (m_before.rules().misere)
            found = misereTactic();
        else
            found = best ? goodTactic() : badTactic();
        if (found)
            return *found;
        return best ? goodValue() : badValue();
    }

private:
    Grade grade() const
    {
        if (m_analysis.isBest(m_move.cell))
            return Grade::Best;
        // Where the position is unproven, a proven loss still throws away every chance.
        const bool worsens = m_analysis.value ? m_move.value && m_move.value < m_analysis.value
                                              : m_move.value == Value::Loss;
        return worsens ? Grade::Mistake : Grade::Slower;
    }

    /// Whether a reason may be given that is true of all these `moves`.
    bool mayShareWith(const std::vector<Cell>& moves) const
    {
        return m_claim == Claim::True ||
               std::ranges::all_of(moves, [this](Cell move) { return m_analysis.isBest(move); });
    }

    template <typename Predicate>
    std::vector<Cell> movesThat(Predicate fits) const
    {
        std::vector<Cell> moves;
        for (const MoveAnalysis& move : m_analysis.moves) {
            if (fits(move))
                moves.push_back(move.cell);
        }
        return moves;
    }

    Explanation because(Reason reason, std::vector<Cell> cells = {}) const
    {
        return {m_me, m_move, grade(), m_analysis.value && m_move.value, reason, std::move(cells)};
    }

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
        Explanation explanation = because(reason, m_them, theirFork.threats);
        explanation.cells = {theirFork.cell};
        return explanation;
    }

    Explanation blocking(const std::vector<Threat>& blocked) const
    {
        Explanation explanation = because(Reason::BlocksLine, m_them, blocked);
        const std::vector<Cell> threatened = cellsOf(threatsOf(m_after, m_me));
        if (threatened.size() >= 2 && threatsOf(m_after, m_them).empty())
            explanation.alsoThreatened = threatened;
        return explanation;
    }

    std::optional<Explanation> goodTactic() const
    {
        if (m_after.winner())
            return because(Reason::CompletesLine, m_me,
                           threatsOn(m_move.cell, threatsOf(m_before, m_me)));
        const std::vector<Threat> theirs = threatsOf(m_before, m_them);
        if (const auto blocked = threatsOn(m_move.cell, theirs); !blocked.empty())
            return blocking(blocked);
        if (!theirs.empty())
            return because(Reason::CannotBlockAll, m_them, theirs);

        const std::vector<Threat> mine = threatsOf(m_after, m_me);
        if (cellsOf(mine).size() >= 2)
            return because(Reason::MakesFork, m_me, mine);
        if (auto prevention = forkPrevention())
            return prevention;
        return mine.empty() ? std::nullopt : forcing(mine);
    }

    std::optional<Explanation> forkPrevention() const
    {
        const std::vector<Fork> forks = forksOf(m_before, m_them);
        if (m_move.value == Value::Win || forks.empty() || !forksOf(m_after, m_them).empty())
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
        std::vector<Cell> threats = threateningMoves(m_before, m_me);
        if (mayShareWith(threats))
            return because(Reason::ForcesReply, m_me, mine);
        std::erase_if(threats, [this](Cell threat) { return isBlockedByFork(threat); });
        if (!isBlockedByFork(m_move.cell) && mayShareWith(threats))
            return because(Reason::ForcesHarmlessReply, m_me, mine);
        return std::nullopt;
    }

    bool isBlockedByFork(Cell threat) const
    {
        const Position threatened = m_before.result(threat);
        const Position blocked = threatened.result(threatsOf(threatened, m_me).front().cell);
        return cellsOf(threatsOf(blocked, m_them)).size() >= 2;
    }

    std::optional<Explanation> badTactic() const
    {
        const std::vector<Threat> missed = threatsOf(m_before, m_me);
        if (!missed.empty() && !m_after.winner())
            return because(Reason::MissesWin, m_me, missed);
        if (const auto theirs = threatsOf(m_after, m_them); !theirs.empty())
            return because(Reason::AllowsWin, m_them, theirs);
        for (const Fork& fork : forksOf(m_after, m_them)) {
            // A fork is no use to a side that leaves a threat against it standing.
            if (threatsOf(m_after.result(fork.cell), m_me).empty())
                return because(Reason::AllowsFork, fork);
        }
        return std::nullopt;
    }

    std::optional<Explanation> misereTactic() const
    {
        const std::vector<Threat> mine = threatsOf(m_before, m_me);
        if (m_after.winner()) {
            const bool forced = cellsOf(mine) == m_before.legalMoves();
            return because(forced ? Reason::NoSafeMove : Reason::MakesOwnLine, m_me,
                           threatsOn(m_move.cell, mine));
        }
        const std::vector<Threat> theirs = threatsOf(m_after, m_them);
        if (!theirs.empty() && cellsOf(theirs) == m_after.legalMoves())
            return because(Reason::LeavesNoSafeMove, m_them, theirs);
        const auto keepsClear = [&](const MoveAnalysis& move) {
            return threatsOn(move.cell, mine).empty();
        };
        if (grade() == Grade::Best && !mine.empty() && m_move.value != Value::Win &&
            !isOnlyDraw() && mayShareWith(movesThat(keepsClear)))
            return because(Reason::AvoidsOwnLine, m_me, mine);
        return std::nullopt;
    }

    bool isOnlyDraw() const
    {
        return m_move.value == Value::Draw &&
               std::ranges::count(m_analysis.moves, std::optional(Value::Loss),
                                  &MoveAnalysis::value) == std::ssize(m_analysis.moves) - 1;
    }

    Explanation goodValue() const
    {
        if (m_analysis.moves.size() == 1)
            return because(Reason::LastCell);
        if (m_move.value == Value::Win) {
            const auto wins = [](const MoveAnalysis& move) { return move.value == Value::Win; };
            return because(!m_move.plies || mayShareWith(movesThat(wins)) ? Reason::KeepsWin
                                                                          : Reason::WinsSoonest);
        }
        if (isOnlyDraw())
            return because(Reason::OnlyDraw);
        if (m_analysis.value == Value::Draw && m_analysis.best.size() > 1)
            return amongEquals(Reason::EqualMoves);
        if (m_analysis.value == Value::Loss && m_move.plies)
            return amongEquals(Reason::HoldsOut);
        return because(Reason::LooksBest);
    }

    Explanation amongEquals(Reason reason) const
    {
        const auto isWorseInSameZone = [this](const MoveAnalysis& move) {
            return zoneOf(move.cell) == zoneOf(m_move.cell) && !m_analysis.isBest(move.cell);
        };
        Explanation explanation = because(reason);
        if (m_analysis.best.size() == m_analysis.moves.size())
            explanation.equals = Zone::Anywhere;
        else if (m_before.rules().hasNumberedCells() && movesThat(isWorseInSameZone).empty())
            explanation.equals = zoneOf(m_move.cell);
        return explanation;
    }

    Explanation badValue() const
    {
        if (grade() == Grade::Mistake)
            return because(m_move.value == Value::Loss ? Reason::AllowsForcedWin
                                                       : Reason::MissesForcedWin);
        if (m_move.plies)
            return because(m_move.value == Value::Win ? Reason::WinsLater : Reason::LosesSooner);
        return because(m_analysis.value == Value::Win && !m_move.value ? Reason::PassesUpWin
                                                                       : Reason::LooksWeaker);
    }

    const Position& m_before;
    Position m_after;
    const Analysis& m_analysis;
    MoveAnalysis m_move;
    Mark m_me;
    Mark m_them;
    Claim m_claim;
};

} // namespace

std::string_view keyOf(Grade grade)
{
    constexpr std::array keys{"best", "slower", "mistake"};
    return keys.at(static_cast<std::size_t>(grade));
}

std::string_view keyOf(Reason reason)
{
    switch (reason) {
    case Reason::CompletesLine: return "completes a line";
    case Reason::LeavesNoSafeMove: return "leaves no safe move";
    case Reason::BlocksLine: return "blocks a line";
    case Reason::MakesFork: return "makes a fork";
    case Reason::PreventsFork: return "prevents a fork";
    case Reason::ForcesReply:
    case Reason::ForcesHarmlessReply: return "forces a reply";
    case Reason::KeepsWin:
    case Reason::WinsSoonest: return "keeps a forced win";
    case Reason::LastCell: return "last empty cell";
    case Reason::OnlyDraw: return "only move that draws";
    case Reason::AvoidsOwnLine: return "avoids its own line";
    case Reason::EqualMoves: return "one of several equal moves";
    case Reason::HoldsOut: return "holds out longest";
    case Reason::CannotBlockAll: return "cannot block every line";
    case Reason::NoSafeMove: return "has no safe move";
    case Reason::LooksBest: return "looks best";
    case Reason::MakesOwnLine: return "makes its own line";
    case Reason::MissesWin: return "misses a win";
    case Reason::AllowsWin: return "allows a win";
    case Reason::AllowsFork: return "allows a fork";
    case Reason::AllowsForcedWin: return "allows a forced win";
    case Reason::MissesForcedWin: return "misses a forced win";
    case Reason::WinsLater: return "wins later";
    case Reason::LosesSooner: return "loses sooner";
    case Reason::PassesUpWin: return "passes up a proven win";
    case Reason::LooksWeaker: break;
    }
    return "looks weaker";
}

Explanation explain(const Position& position, Cell move, const Analysis& analysis)
{
    return Explainer(position, move, analysis, Claim::True).explanation();
}

Explanation suggest(const Position& position, const Analysis& analysis)
{
    // Between equal reasons, the cell nearest the centre is the easier habit to learn.
    const auto rank = [&rules = position.rules()](const Explanation& explanation) {
        return std::tuple(explanation.reason, explanation.equals,
                          rules.ringOf(explanation.move.cell));
    };
    std::vector<Explanation> candidates;
    candidates.reserve(analysis.best.size());
    for (const Cell move : analysis.best)
        candidates.push_back(
            Explainer(position, move, analysis, Claim::TrueOfBestMovesAlone).explanation());
    return std::ranges::min(candidates, {}, rank);
}

} // namespace ttt
