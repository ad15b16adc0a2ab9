#pragma once

#include "coach/explain.h"

namespace ttt {

/// What is asked of a best move's reason.
enum class Claim { True, TrueOfBestMovesAlone };

/// One move to be explained, with all that a kind of game needs to find its reason.
struct Judgement {
    /// `found` is the analysis of `position`. Both outlive the judgement.
    Judgement(const Position& position, Cell cell, const Analysis& found, Claim asked);

    Grade grade() const;
    bool isBest() const { return grade() == Grade::Best; }
    /// Whether a reason may be given that is true of all these `moves`.
    bool mayShareWith(const std::vector<Cell>& moves) const;
    std::vector<Cell> movesThat(const std::function<bool(const MoveAnalysis&)>& fits) const;
    bool isOnlyDraw() const;
    Explanation because(Reason reason, std::vector<Cell> cells = {}) const;

    const Position& before;
    Position after;
    const Analysis& analysis;
    MoveAnalysis played;
    Mark me;
    Mark them;
    Claim claim;
};

/// The moves with which the side to move wins the game at once.
std::vector<Cell> winningMoves(const Position& position);

// Each kind's own reasons, read off the board. Empty if the move's value is all there is to say.

namespace mnk {
std::optional<Explanation> tacticOf(const Judgement& move);
}
namespace five {
/// For Rules::isFiveInARow(), when neither side can complete a line.
std::optional<Explanation> tacticOf(const Judgement& move);
} // namespace five
namespace ultimate {
std::optional<Explanation> tacticOf(const Judgement& move);
}
namespace vanishing {
std::optional<Explanation> tacticOf(const Judgement& move);
}

} // namespace ttt
