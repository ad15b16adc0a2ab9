#pragma once

#include "games/mnk/search/exact/blocking.h"
#include "games/mnk/search/exact/node.h"

namespace ttt::exact {

/// "Can `attacker` force a win in at most `plies` more moves, counting both sides'?" The value of
/// a position is two such questions, and its distance is the least `plies` that gives a yes.
struct Question {
    Mark attacker = Mark::X;
    int plies = 0;
    /// The attacker may use only so many of its likeliest moves in each position. Short of them
    /// all, a no proves nothing.
    int breadth = maxSquares;
};

/// With no more empty cells than this, the plain search is quickest.
constexpr int fewCells = 25;

/// Answers questions about one position and those that follow from it. At full breadth it leaves
/// out only moves that cannot change the answer, so every answer is a proof, unless the budget is
/// spent.
class Solver {
public:
    static bool canTake(const Position& position);
    /// Gaps know nothing of overlines or forbidden points.
    static bool canTake(const Rules& rules);

    Solver(const Position& position, Budget& budget);
    Solver(const Solver&) = delete;
    Solver& operator=(const Solver&) = delete;

    const Node& root() const { return m_root; }
    bool isMisere() const { return m_isMisere; }
    Budget& budget() const { return m_budget; }

    bool winsWithin(const Node& node, Question question);
    /// However long it takes.
    bool wins(const Node& node, Mark attacker);

private:
    /// What the table holds for a position and an attacker.
    struct Bounds {
        std::int8_t tooFewPlies = 0;
        std::int8_t breadth = 0; ///< At which those were too few.
        std::int8_t enoughPlies = maxSquares + 1;
        std::int8_t decidingMove = -1;
    };

    bool tryMoves(const Node& node, Question question, MoveOrder moves, Bounds& bounds);

    Budget& m_budget;
    bool m_isMisere;
    std::vector<Mapping> m_symmetries;
    Node m_root;
    TranspositionTable<Bounds> m_table;
    BlockingSearch m_blocking;
};

} // namespace ttt::exact
