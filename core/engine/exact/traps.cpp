#include "engine/exact/traps.h"

namespace ttt::exact {

namespace {

/// Enough to follow the classic game to its end.
constexpr int mostRounds = 4;

/// A chance, in parts of `certain`. Whole numbers give the same games on every platform.
using Chance = std::int32_t;
constexpr Chance certain = 1 << 16;

/// Works out the chance that an opponent who moves at random makes no mistake.
class TrapSearch {
public:
    /// `value` is the root's: a draw or a loss. Wins longer than `horizon` plies go unseen.
    TrapSearch(Solver& solver, Value value, int horizon)
        : m_solver(solver), m_value(value), m_horizon(horizon)
    {
    }

    /// After our `move`, over the opponent's next `rounds` moves, when we keep setting traps.
    Chance escapeChance(const Node& node, Spot move, int rounds)
    {
        if (node.completions().contains(move) || node.emptyCount == 1)
            return certain;
        const Node next = node.after(move);
        const Key key = next.key() + static_cast<Key>(rounds);
        if (const Chance* known = m_table.find(key))
            return *known;

        Chance sum = 0;
        for (const Spot reply : next.empty)
            sum += afterReply(next, reply, rounds);
        if (!m_solver.budget().isSpent())
            m_table.store(key, sum / next.emptyCount, rounds);
        return sum / next.emptyCount;
    }

private:
    Chance afterReply(const Node& node, Spot reply, int rounds)
    {
        if (node.completions().contains(reply))
            return m_solver.isMisere() ? 0 : certain;
        const Node next = node.after(reply);
        if (isMistake(next))
            return 0;
        Chance least = certain;
        if (rounds == 1 || m_solver.budget().isSpent())
            return least;
        for (const Spot move : next.empty - next.completions()) {
            if (m_value == Value::Loss || !winsSoon(next.after(move), node.mover))
                least = std::min(least, escapeChance(next, move, rounds - 1));
        }
        return least;
    }

    /// Whether the opponent's move to `node` has given away its draw or its win.
    bool isMistake(const Node& node)
    {
        return m_value == Value::Draw ? winsSoon(node, node.mover)
                                      : !winsSoon(node, opponent(node.mover));
    }

    bool winsSoon(const Node& node, Mark attacker)
    {
        return m_solver.winsWithin(node, {attacker, std::min(node.emptyCount, m_horizon)});
    }

    Solver& m_solver;
    Value m_value;
    int m_horizon;
    Table<Chance> m_table;
};

/// A figure for each choice, lower for a trickier one, from as many rounds as the budget allows.
/// Empty if it does not allow one.
std::vector<Chance> escapeChances(Solver& solver, const Candidates& candidates,
                                  const Candidates& choices)
{
    std::vector<Chance> immediate;
    std::vector<Chance> chances;
    for (int rounds = 1; rounds <= mostRounds; ++rounds) {
        TrapSearch search(solver, *choices.front().value, 2 * rounds + 3);
        std::vector<Chance> deeper;
        for (const Candidate& choice : choices) {
            const auto move = std::ranges::find(candidates, choice.cell, &Candidate::cell);
            deeper.push_back(search.escapeChance(
                solver.root(), static_cast<Spot>(move - candidates.begin()), rounds));
        }
        if (solver.budget().isSpent())
            break;
        // A trap set now counts for a little more than one that may come about later.
        if (chances.empty())
            immediate = chances = deeper;
        for (std::size_t i = 0; i < chances.size(); ++i)
            chances[i] = deeper[i] + immediate[i] / 6;
    }
    return chances;
}

} // namespace

std::optional<Cell> pickTrickyMove(Solver& solver, const Candidates& candidates,
                                   const Candidates& choices, Variety variety, Random& random)
{
    const std::vector<Chance> chances = escapeChances(solver, candidates, choices);
    if (chances.empty())
        return std::nullopt;

    const Chance least = std::ranges::min(chances);
    // A move is played less the more it trails the trickiest, and not at all from this far behind.
    const Chance tolerance = certain / (variety == Variety::Much ? 8 : 40);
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
