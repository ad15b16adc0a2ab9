#include "engine/heuristic/vcf.h"

#include "engine/heuristic/tactics.h"

namespace ttt::heuristic {

namespace {

constexpr int longestChain = 8;
constexpr int mostFours = 30;

class VcfSearch {
public:
    enum class Scope { Chains, AnyOrder };

    VcfSearch(Board& board, Budget& budget, Scope scope)
        : m_board(board), m_budget(budget), m_scope(scope)
    {
    }

    /// Whether the side to move has a fork after at most `fours` fours. True is a proof.
    bool wins(int fours, std::optional<Index> previous = {})
    {
        if (const auto verdict = plainVerdict(m_board))
            return verdict->value == Value::Win;
        if (fours == 0)
            return false;
        // A copy, as the board's own set changes while each move is tried.
        const CellSet moves = m_board.cells(m_board.sideToMove(), Threat::Four);
        if (const auto block = forcedBlock(m_board))
            return moves.contains(*block) && winsAfter(*block, fours);

        return std::ranges::any_of(
            moves, [&](Index move) { return mayFollow(move, previous) && winsAfter(move, fours); });
    }

    /// `four` is the first of the `fours`, and the opponent has no line to make in reply.
    bool winsAfter(Index four, int fours)
    {
        if (!m_budget.enterNode())
            return false;
        const Board::ScopedMove attack(m_board, four);
        if (!m_budget.enterNode())
            return false;
        const Board::ScopedMove answer(m_board, *forcedBlock(m_board));
        return m_scope == Scope::Chains ? wins(fours - 1, four) : winsUnlessSeen(fours - 1);
    }

private:
    bool mayFollow(Index move, std::optional<Index> previous) const
    {
        return !previous ||
               m_board.shapeTowards(move, *previous, m_board.sideToMove()) >= Shape::OpenThree;
    }

    /// Unrelated fours lead to the same position in any order.
    bool winsUnlessSeen(int fours)
    {
        if (const int* failed = m_failures.find(m_board.key()); failed && *failed >= fours)
            return false;
        if (wins(fours))
            return true;
        m_failures.store(m_board.key(), fours, fours);
        return false;
    }

    Board& m_board;
    Budget& m_budget;
    Scope m_scope;
    TranspositionTable<int> m_failures;
};

} // namespace

bool winsByChainedVcf(Board& board, Budget& budget)
{
    return !board.rules().misere && !board.cells(board.sideToMove(), Threat::Four).isEmpty() &&
           VcfSearch(board, budget, VcfSearch::Scope::Chains).wins(longestChain);
}

void proveVcfWins(Board& board, Candidates& candidates, Budget& budget)
{
    if (board.rules().misere)
        return;
    VcfSearch search(board, budget, VcfSearch::Scope::AnyOrder);
    for (int fours = 1; fours <= mostFours && !budget.isSpent(); ++fours) {
        for (Candidate& candidate : candidates) {
            const Index move = board.rules().indexOf(candidate.cell);
            if (candidate.value ||
                board.prospect(move, board.sideToMove()).threat != Threat::Four ||
                !search.winsAfter(move, fours)) {
                continue;
            }
            candidate.value = Value::Win;
            candidate.proofDepth = 2 * fours + 3;
            // Only a fork is quicker than one four and a fork. A longer run may have a short cut.
            if (fours == 1)
                candidate.plies = candidate.proofDepth;
        }
        if (provenValue(candidates) == Value::Win)
            return;
    }
}

} // namespace ttt::heuristic
