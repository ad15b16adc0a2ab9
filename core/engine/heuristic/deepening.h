#pragma once

#include "engine/candidate.h"
#include "engine/memory.h"
#include "engine/random.h"

namespace ttt::heuristic {

/// Searches the unproven candidates one ply deeper at a time, until the budget is spent or the
/// goal is reached. It scores the best of them, and unless only a move is wanted, tries to prove
/// what it sees won or lost.
class Deepening {
public:
    /// `board` shows `position`. All the arguments outlive this.
    Deepening(const Position& position, Board& board, Candidates& candidates, Budget& budget);

    /// Scores the best `multiPv` moves. Among moves that look alike, `random` settles which is
    /// searched first, and so preferred.
    void run(Goal goal, int multiPv, Random& random);
    /// Proves as many moves lost as it can, if the opponent threatens to win.
    void proveLosses(int depth);
    /// Once the position is proven won or lost: how it goes on. Empty if the budget runs out.
    std::vector<Cell> winningLine();

private:
    void listOpenMoves(Goal goal, int multiPv, Random& random);
    void scoreBest(int depth, int multiPv);
    void keepScores(std::span<const ScoredMove> best);
    void proveWhatIsSeen(int depth, Goal goal);
    bool isReached(Goal goal, int depth) const;
    Candidate& candidateAt(Index move);

    const Position& m_position;
    Board& m_board;
    Candidates& m_candidates;
    Budget& m_budget;
    std::shared_ptr<Memory> m_memory;
    Search m_search;
    Prover m_prover;
    std::vector<ScoredMove> m_moves; ///< The unproven ones, the best first.
    int m_firstDecisiveDepth = 0;    ///< Since when the best has been seen to win or lose.
};

} // namespace ttt::heuristic
