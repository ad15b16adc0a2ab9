#pragma once

// Proofs without search that one side, the maker, can never make a line, because the other, the
// blocker, can get a mark into every gap. They ignore the blocker's own lines, which could only
// help it, so a proof holds in the real game but the lack of one says nothing. None of this is
// true of misère.

#include "engine/exact/survey.h"

namespace ttt::exact {

enum class Turn { Maker, Blocker };

/// Removes the gaps that twins take care of, and surveys the rest. The blocker answers a mark on
/// one of two twins by taking the other. That blocks all their gaps and costs it nothing.
Survey pairOffTwins(Gaps& gaps);

/// The bound of Erdős and Selfridge. A blocker who always takes the heaviest square removes at
/// least as much weight as the maker's reply adds, so a total below that of one filled gap stays
/// below.
bool isTooLight(const Survey& survey, Turn turn);

/// Tries for a pairing strategy, with the maker to move: the blocker sets pairs of squares aside,
/// and answers a mark on one with the other, until the gaps that hold no pair are too light.
bool isBlockedByPairing(Gaps gaps);

} // namespace ttt::exact
