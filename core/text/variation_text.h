#pragma once

#include "coach/assessment.h"
#include "rules/game.h"

#include <QCoreApplication>

namespace ttt {

/// What would have happened, in the player's language.
class VariationText {
    Q_DECLARE_TR_FUNCTIONS(VariationText)

public:
    /// The engine's verdict on the end of `game`, and its best line.
    static QString of(const Game& game, const std::optional<Assessment>& assessment);

private:
    static QString verdict(Mark sideToMove, const Assessment& assessment);
};

} // namespace ttt
