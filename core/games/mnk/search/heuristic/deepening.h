#pragma once

#include "engine/memory.h"
#include "engine/random.h"
#include "games/mnk/search/candidate.h"

#include <mutex>
#include <thread>

namespace ttt::heuristic {

/// Lazy SMP: further threads search the same moves as the main one, each on a board of its own.
/// They help mostly by what they leave in the table. Destruction stops them.
class Helpers {
public:
    /// Starts `count` threads at about `depth`. `position` and `table` outlive this.
    void start(int count, const Position& position, const std::vector<ScoredMove>& moves,
               SearchTable& table, int depth);

    /// The best move of the deepest round that any has finished, if that is at least `depth`.
    std::optional<ScoredMove> bestFrom(int depth) const;

private:
    void help(const std::stop_token& stop, const Position& position, std::vector<ScoredMove> moves,
              SearchTable& table, int firstDepth);

    mutable std::mutex m_mutex; ///< Guards the next two.
    int m_depth = 0;
    std::optional<ScoredMove> m_best;
    std::vector<std::jthread> m_threads; ///< Last, so that they end first.
};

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
    /// How the game goes from a move that is proven to win or lose. Empty if the budget runs out.
    std::vector<Cell> provenLine(const Candidate& candidate);
    /// How the search expects it to go from `move`.
    std::vector<Cell> expectedLine(Cell move);
    /// Of the round that the candidates' scores come from.
    int depth() const { return m_depthScored; }

private:
    void listOpenMoves(Goal goal, int multiPv, Random& random);
    void scoreBest(int depth, int multiPv);
    void keepScores(std::span<const ScoredMove> best);
    void proveWhatIsSeen(int depth, Goal goal);
    void record(Candidate& candidate, Value value, const Proof& proof) const;
    bool isReached(Goal goal, int depth) const;
    Candidate& candidateAt(Index move);

    const Position& m_position;
    Board& m_board;
    Candidates& m_candidates;
    Budget& m_budget;
    std::shared_ptr<Memory> m_memory;
    SelectiveSearch m_search;
    Prover m_prover;
    std::vector<ScoredMove> m_moves; ///< The unproven ones, the best first.
    int m_depthScored = 0;
    int m_firstDecisiveDepth = 0; ///< Since when the best has been seen to win or lose.
};

} // namespace ttt::heuristic
