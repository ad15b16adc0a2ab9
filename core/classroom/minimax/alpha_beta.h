#pragma once

#include "classroom/minimax/horizon.h"
#include "classroom/minimax/move_order.h"
#include "classroom/minimax/observer.h"

namespace ttt::textbook {

/// Minimax that gives up on a position as soon as one side is known to have better elsewhere.
class AlphaBeta {
public:
    AlphaBeta(const Horizon& horizon, MoveOrder& order, Observer& observer)
        : m_horizon(horizon), m_order(order), m_observer(observer)
    {
    }
    virtual ~AlphaBeta() = default;

    /// An answer between alpha and beta is the position's value. Any other is only a bound:
    ///   answer <= alpha: the value is at most the answer
    ///   answer >= beta:  the value is at least the answer
    virtual int value(const State& state, Window window)
    {
        m_observer.enters(state, window);
        if (m_horizon.isLeaf(state))
            return m_observer.returning(m_horizon.score(state), Exit::Leaf);

        int best = state.isMax() ? -infinity : +infinity;
        for (const Move move : m_order.moves(state)) {
            m_observer.tries(move);
            const int answer = value(state.result(move), window);
            if (state.isMax()) {
                best = std::max(best, answer);
                window.alpha = std::max(window.alpha, best);
            } else {
                best = std::min(best, answer);
                window.beta = std::min(window.beta, best);
            }
            m_observer.backsUp(best, window);
            if (window.alpha >= window.beta) // the other side need never come here
                return m_observer.returning(best, Exit::Cut);
        }
        return m_observer.returning(best, Exit::AllMovesTried);
    }

protected:
    const Horizon& horizon() const { return m_horizon; }
    Observer& observer() const { return m_observer; }

private:
    const Horizon& m_horizon;
    MoveOrder& m_order;
    Observer& m_observer;
};

} // namespace ttt::textbook
