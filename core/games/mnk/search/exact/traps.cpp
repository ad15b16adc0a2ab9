#include "games/mnk/search/exact/traps.h"

namespace ttt::exact {

namespace {

/// Enough to follow a game on 3×3 to its end.
constexpr int mostRounds = 4;

/// A chance, in parts of `certain`. Whole numbers give the same games on every platform.
using Chance = std::int32_t;
constexpr Chance certain = 1 << 16;

/// A trap set now counts for a little more than one that may come about later.
constexpr Chance blend(Chance nextMove, Chance inTheLongRun)
{
    return inTheLongRun + nextMove / 6;
}

constexpr Chance noTrap = blend(certain, certain);

struct Outlook {
    Value value = Value::Draw; ///< The root's: a draw or a loss.
    int horizon = 0;           ///< Wins that take more plies go unseen.
};

/// Works out the chance that an opponent who moves at random makes no mistake.
class TrapSearch {
public:
    TrapSearch(Solver& solver, Outlook outlook) : m_solver(solver), m_outlook(outlook) {}

    /// After our `move`, over the opponent's next `rounds` moves, when we keep setting traps.
    Chance escapeChance(const Node& node, Square move, int rounds)
    {
        if (node.completions().contains(move) || node.emptyCount == 1)
            return certain;
        const Node next = node.after(move);
        const Key key = next.key() + static_cast<Key>(rounds);
        if (const Chance* known = m_table.find(key))
            return *known;

        Chance sum = 0;
        int count = 0;
        for (const Square reply : likelyReplies(next)) {
            sum += afterReply(next, reply, rounds);
            ++count;
        }
        if (!m_solver.budget().isSpent())
            m_table.store(key, sum / count, rounds);
        return sum / count;
    }

private:
    /// The opponent is trusted to block a line. Threats made for their own sake would only use up
    /// the lines from which a real trap could be built.
    Bitboard likelyReplies(const Node& node) const
    {
        const Bitboard blocks = node.gaps[opponent(node.mover)].squaresWithin(1);
        return !m_solver.isMisere() && !blocks.isEmpty() ? blocks : node.empty;
    }

    Chance afterReply(const Node& node, Square reply, int rounds)
    {
        if (node.completions().contains(reply))
            return m_solver.isMisere() ? 0 : certain;
        const Node next = node.after(reply);
        if (isMistake(next))
            return 0;
        Chance least = certain;
        if (rounds == 1 || m_solver.budget().isSpent())
            return least;
        for (const Square move : next.empty - next.completions()) {
            if (m_outlook.value == Value::Loss || !winsSoon(next.after(move), node.mover))
                least = std::min(least, escapeChance(next, move, rounds - 1));
        }
        return least;
    }

    /// Whether the opponent's move to `node` has given away its draw or its win.
    bool isMistake(const Node& node)
    {
        return m_outlook.value == Value::Draw ? winsSoon(node, node.mover)
                                              : !winsSoon(node, opponent(node.mover));
    }

    bool winsSoon(const Node& node, Mark attacker)
    {
        return m_solver.winsWithin(node, {attacker, std::min(node.emptyCount, m_outlook.horizon)});
    }

    Solver& m_solver;
    Outlook m_outlook;
    TranspositionTable<Chance> m_table;
};

/// A figure for each choice, lower for a trickier one, from as many rounds as the budget allows.
/// Empty if it does not allow one.
std::vector<Chance> escapeChances(Solver& solver, const Position& position,
                                  const Candidates& choices)
{
    const std::vector<Cell> cellOfSquare = position.legalMoves();
    std::vector<Chance> immediate;
    std::vector<Chance> chances;
    for (int rounds = 1; rounds <= mostRounds; ++rounds) {
        TrapSearch search(solver, {*choices.front().value, 2 * rounds + 3});
        std::vector<Chance> deeper;
        for (const Candidate& choice : choices) {
            const auto square = std::ranges::find(cellOfSquare, choice.cell) - cellOfSquare.begin();
            deeper.push_back(
                search.escapeChance(solver.root(), static_cast<Square>(square), rounds));
        }
        if (solver.budget().isSpent())
            break;
        if (chances.empty())
            immediate = chances = deeper;
        for (std::size_t i = 0; i < chances.size(); ++i)
            chances[i] = blend(immediate[i], deeper[i]);
    }
    return chances;
}

} // namespace

std::optional<Cell> pickTrickyMove(Solver& solver, const Position& position,
                                   const Candidates& choices, Random& random)
{
    const std::vector<Chance> chances = escapeChances(solver, position, choices);
    if (chances.empty())
        return std::nullopt;
    const Chance least = std::ranges::min(chances);
    if (least == noTrap)
        return std::nullopt;

    // A move is played less the more it trails the trickiest, and not at all from this far
    // behind. Sameness shows most in the first move, so that gets more leeway.
    const Chance leeway = certain / (position.markCount() == 0 ? 8 : 40);
    const Chance tolerance = std::min(leeway, 1 + (noTrap - least) / 2);
    std::vector<int> runningTotals;
    int total = 0;
    for (const Chance chance : chances) {
        total += std::max(0, least + tolerance - chance);
        runningTotals.push_back(total);
    }
    const auto picked = std::ranges::upper_bound(runningTotals, random.below(total));
    return choices[picked - runningTotals.begin()].cell;
}

} // namespace ttt::exact
