#include "engine/ultimate/endgame.h"

namespace ttt::ultimate {

std::optional<Value> EndgameSolver::valueOfLastMove(const FastBoard& board)
{
    const Value value = -negamax(board, Value::Loss, Value::Win);
    return m_budget.isSpent() ? std::nullopt : std::optional(value);
}

/// For the side to move: the value if it lies between `alpha` and `beta`, and otherwise a bound.
Value EndgameSolver::negamax(const FastBoard& board, Value alpha, Value beta)
{
    if (board.result())
        return -*board.result();
    if (board.canWinNow() || !m_budget.enterNode())
        return Value::Win;

    const Key key = board.key();
    const Bounds* known = m_table.find(key);
    Bounds bounds = known ? *known : Bounds();
    if (bounds.atLeast >= beta || bounds.atLeast == bounds.atMost)
        return bounds.atLeast;
    if (bounds.atMost <= alpha)
        return bounds.atMost;

    const std::uint64_t nodesBefore = m_budget.nodes();
    Value best = Value::Loss;
    for (const bool capturesNow : {true, false}) { // moves that win a small board go first
        board.forEachMove([&](Move move) {
            const bool captures = (board.capturesIn(move.board) >> move.place & 1) != 0;
            if (captures == capturesNow && best < beta)
                best = std::max(best, -negamax(board.after(move), -beta, -std::max(alpha, best)));
        });
    }
    if (best > alpha)
        bounds.atLeast = best;
    if (best < beta)
        bounds.atMost = best;
    if (!m_budget.isSpent())
        m_table.store(key, bounds, m_budget.nodes() - nodesBefore);
    return best;
}

} // namespace ttt::ultimate
