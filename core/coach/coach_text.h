#pragma once

#include "coach/review.h"

#include <QCoreApplication>

namespace ttt {

/// What the coach says, in the player's language.
class CoachText {
    Q_DECLARE_TR_FUNCTIONS(CoachText)

public:
    /// What to look for, without naming the cell. For what suggest() gives, every move that fits
    /// these words is a good one.
    static QString idea(const Explanation& explanation);
    /// A sentence or two about the move, which name its cell.
    static QString reason(const Explanation& explanation);
    static QString grade(const Explanation& explanation);
    /// "Win in 2", "Draw", "Loss in 1", or an estimate marked as one.
    static QString moveValue(const MoveAnalysis& move);
    /// "43%": the chance of winning after a move that was searched.
    static QString percent(const MoveAnalysis& move);
    /// How to read the values that a board shows.
    static QString valuesKey(const Analysis& analysis);
    /// Who wins with best play. The game is not over.
    static QString outlook(const Position& position, std::optional<Value> value);

    /// The better move with its reason; empty if there is none.
    static QString better(const ReviewedMove& move);
    /// Play after the move; empty if there is none. Beside a board that shows them, the moves need
    /// no names.
    static QString continuation(const ReviewedMove& move, bool namesTheMoves = true);
    /// A sentence on decisiveMove(), or on why there is none.
    static QString turningPoint(const std::vector<ReviewedMove>& moves);

private:
    static QString footnote(const Explanation& explanation);
};

} // namespace ttt
