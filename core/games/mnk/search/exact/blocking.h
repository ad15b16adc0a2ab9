#pragma once

// Proofs that one side, the maker, can never make a line, because the other, the blocker, can get a
// mark into every gap. They ignore the blocker's own lines, which could only help it, so a proof
// holds in the real game but the lack of one says nothing. None of this is true of misère.

#include "engine/budget.h"
#include "games/mnk/search/exact/survey.h"
#include "games/mnk/search/exact/symmetry.h"

namespace ttt::exact {

enum class Turn { Maker, Blocker };

/// Removes the gaps that twins take care of, and surveys the rest. The blocker answers a mark on
/// one of two twins by taking the other. That blocks all their gaps and costs it nothing.
Survey pairOffTwins(Gaps& gaps);

/// The bound of Erdős and Selfridge. A blocker who always takes the heaviest square removes at
/// least as much weight as the maker's reply adds, so a total below that of one filled gap stays
/// below.
bool isTooLight(const Survey& survey, Turn turn);

/// A pairing strategy: the blocker sets pairs of squares aside, and answers a mark on one with the
/// other. That leaves a smaller game, with the maker to move.
struct Pairing {
    Gaps rest; ///< The gaps that hold no pair, as if the maker had every paired square.
    /// Their weight after the maker's heaviest move. See isTooLight().
    int weight = 0;
    int pairs = 0; ///< Not counting twins.

    bool blocksAll() const { return weight < fullWeight; }
};

/// Adds the best pair again and again, for as long as that adds no weight.
Pairing pairUp(Gaps gaps);

/// Proves by search what the functions above prove at a glance. With only one
/// side's gaps to keep, far more positions are the same, and far more moves dominated, than in
/// the real game.
class BlockingSearch {
public:
    explicit BlockingSearch(Budget& budget) : m_budget(budget) {}

    /// True is a proof. False also when the budget runs out.
    bool isBlocked(Gaps gaps, Turn turn, Symmetry symmetry);

private:
    bool isBlockedAfterPairing(const Gaps& gaps);
    bool blocksEveryMove(const Gaps& gaps, const Survey& survey, Symmetry symmetry);
    bool hasBlockingMove(const Gaps& gaps, const Survey& survey, Symmetry symmetry);

    Budget& m_budget;
    TranspositionTable<bool> m_table{std::size_t{1} << 24}; ///< Only minutes of search fill it.
};

} // namespace ttt::exact
