#pragma once

#include "engine/random.h"
#include "rules/game.h"

namespace ttt::testing {

inline const Rules ultimateRules = rulesOf(Preset::Ultimate);
inline const Rules vanishingRules = rulesOf(Preset::Vanishing);

/// A whole game of random moves.
inline Game randomGame(const Rules& rules, Random& random, Mark first = Mark::X)
{
    Game game(Position(rules, first));
    while (!game.isOver())
        static_cast<void>(game.play(random.pick(game.position().legalMoves())));
    return game;
}

} // namespace ttt::testing
