#pragma once

#include "engine/verdict.h"
#include "rules/position.h"

namespace ttt::check {

/// Every position of classic tic-tac-toe, with its true value and distance.
class SolvedGame {
public:
    static constexpr int codeCount = 19'683; // 3 to the 9th

    explicit SolvedGame(Mark first);

    /// The board as a number in base 3.
    static int codeOf(const Position& position);

    /// Those with the fewest marks first. Finished ones are included.
    const std::vector<Position>& positions() const { return m_positions; }
    /// For the side to move.
    Verdict verdict(const Position& position) const { return *m_verdicts[codeOf(position)]; }
    /// For the side that makes the move, which is legal.
    Verdict after(const Position& position, Cell move) const
    {
        return verdict(position.result(move)).oneMoveEarlier();
    }

private:
    Verdict solve(const Position& position);

    std::vector<Position> m_positions;
    std::vector<std::optional<Verdict>> m_verdicts; ///< By code.
};

} // namespace ttt::check
