#pragma once

#include "rules/game.h"

#include <stop_token>

namespace ttt::explorer {

/// The position of a game that is most worth searching.
struct GameRoot {
    enum class Why { Current, TurningPoint, NearTheEnd, OtherKind };

    Position position{};
    Why why = Why::Current;
    int moveNumber = 0; ///< Of the move that was played next, from 1. Not for Current.
    Cell played{};
};

/// For a game that is over, this reviews it, so it belongs on a worker's thread.
GameRoot rootOf(const Game& game, const std::stop_token& stop = {});

} // namespace ttt::explorer
