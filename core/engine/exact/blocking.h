#pragma once

#include "engine/budget.h"
#include "engine/exact/draw_proofs.h"
#include "engine/exact/symmetry.h"

namespace ttt::exact {

/// Proves by search what draw_proofs.h proves at a glance, and on the same terms. With only one
/// side's gaps to keep, far more positions are the same, and far more moves dominated, than in
/// the real game.
class BlockingSearch {
public:
    explicit BlockingSearch(Budget& budget) : m_budget(budget) {}

    /// True is a proof. False also when the budget runs out.
    bool isBlocked(Gaps gaps, Turn turn, Symmetry symmetry);

private:
    bool blocksEveryMove(const Gaps& gaps, const Survey& survey, Symmetry symmetry);
    bool hasBlockingMove(const Gaps& gaps, const Survey& survey, Symmetry symmetry);

    Budget& m_budget;
    TranspositionTable<bool> m_table;
};

} // namespace ttt::exact
