#pragma once

#include "coach/kind_text.h"
#include "engine/random.h"
#include "games/ultimate/ultimate.h"
#include "games/vanishing/vanishing.h"
#include "rules/game.h"

namespace ttt::testing {

inline const Rules ultimateRules = ultimate::usualRules;
inline const Rules vanishingRules = vanishing::usualRules;
inline const Rules mostBoardsRules{
    .width = 9, .height = 9, .kind = &ultimateKind, .mostBoards = true};

/// Of every game that the window offers, with its variants.
inline std::vector<Rules> offeredRules()
{
    std::vector<Rules> all;
    for (const Preset& preset : allPresets()) {
        all.push_back(preset.rules);
        for (const Preset::Variant& variant : preset.variants) {
            if (variant.rules != preset.rules)
                all.push_back(variant.rules);
        }
    }
    return all;
}

/// A whole game of random moves.
inline Game randomGame(const Rules& rules, Random& random, Mark first = Mark::X)
{
    Game game(Position(rules, first));
    while (!game.isOver())
        static_cast<void>(game.play(random.pick(game.position().legalMoves())));
    return game;
}

} // namespace ttt::testing
