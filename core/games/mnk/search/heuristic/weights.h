#pragma once

// The numbers that order the moves, and that evaluate a game which has no network. tests/tuning/
// fits them to self-play, and writes the files that define them.

#include "engine/network.h"
#include "games/mnk/search/heuristic/prospects.h"

#include <algorithm>

namespace ttt::heuristic {

/// An ordering score that is this much higher makes a move e times as likely to be the best.
constexpr int orderingScale = 8;
constexpr int weightsToAPoint = 8;

/// Shapes that cross are worth more than their sum, so a weight belongs to a pair of them.
constexpr int pairCount = shapeCount * (shapeCount + 1) / 2;
using PairWeights = std::array<int, pairCount>;

/// The six pairs among four shapes, each as its place in PairWeights.
constexpr std::array<int, 6> pairsIn(Shapes shapes)
{
    const auto pair = [shapes](int first, int second) {
        const int high =
            static_cast<int>(std::max(shapeIn(shapes, first), shapeIn(shapes, second)));
        const int low = static_cast<int>(std::min(shapeIn(shapes, first), shapeIn(shapes, second)));
        return high * (high + 1) / 2 + low;
    };
    return {pair(0, 1), pair(0, 2), pair(0, 3), pair(1, 2), pair(1, 3), pair(2, 3)};
}

/// See Board::situation().
constexpr int situationCount = 36;

struct Weights {
    // See Prospect.
    PairWeights moving;
    PairWeights waiting;
    PairWeights attack;
    PairWeights defence;
    std::array<int, situationCount> situations;
};

extern const Weights usualWeights;
extern const Weights misereWeights;

inline const Weights& weightsFor(const Rules& rules)
{
    return rules.misere ? misereWeights : usualWeights;
}

} // namespace ttt::heuristic
