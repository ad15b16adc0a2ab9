#pragma once

#include "learn/explain.h"
#include "rules/game.h"

namespace ttt {

struct ReviewedMove {
    Explanation played;
    std::vector<Cell> best{};
    std::optional<Explanation> better{}; ///< What to play instead, unless the move was best.
    std::vector<Cell> continuation{};    ///< Best play from here, as far as it is proven.
};

/// `analysis` is of `position`. A mistake gets a continuation, and `limits` apply to each position
/// along it.
ReviewedMove reviewMove(const Position& position, Cell move, const Analysis& analysis,
                        const Limits& limits);

/// The same, but a winning move gets a continuation too.
ReviewedMove reviewAnswer(const Position& position, Cell move, const Analysis& analysis,
                          const Limits& limits);

/// Reviews the moves in order, calling `onMove` with each. `limits` apply to each position. When
/// stopped it returns the moves finished so far, and never one whose search was cut off.
std::vector<ReviewedMove> review(const Game& game, const Limits& limits,
                                 const std::function<void(const ReviewedMove&)>& onMove = {});

/// The index of the last mistake: the one that was never given back.
std::optional<int> turningPoint(const std::vector<ReviewedMove>& moves);

} // namespace ttt
