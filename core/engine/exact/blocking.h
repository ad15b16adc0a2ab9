#pragma once

// Proofs that one side, the maker, can never make a line, because the other, the blocker, can get
// a mark into every gap. They ignore the blocker's own lines, which could only help it, so a proof
// holds in the real game but the lack of one says nothing. None of this is true of misère.

#include "engine/budget.h"
#include "engine/exact/survey.h"
#include "engine/exact/symmetry.h"

namespace ttt::exact {

enum class Turn { Maker, Blocker };

/// A proof without search, from pairing and the Erdős–Selfridge bound.
bool isPlainlyBlocked(Gaps gaps, Turn turn);

/// Proofs by search. With only one side's gaps to keep, far more positions turn out to be the
/// same, and far more moves dominated, than in the real game.
class BlockingSearch {
public:
    explicit BlockingSearch(Budget& budget) : m_budget(budget) {}

    /// False also when the budget runs out.
    bool isBlocked(Gaps gaps, Turn turn, Symmetry symmetry);

private:
    bool blocksEveryMove(const Gaps& gaps, MoveOrder moves, Symmetry symmetry);
    bool hasBlockingMove(const Gaps& gaps, MoveOrder moves, Symmetry symmetry);

    Budget& m_budget;
    Table<bool> m_table;
};

} // namespace ttt::exact
