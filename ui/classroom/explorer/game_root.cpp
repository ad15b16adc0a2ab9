#include "ui/classroom/explorer/game_root.h"

#include "coach/review.h"

namespace ttt::explorer {

GameRoot rootOf(const Game& game, const std::stop_token& stop)
{
    if (!game.start().tools().explorer)
        return {.why = GameRoot::Why::OtherKind};
    if (!game.isOver() || game.moveCount() == 0)
        return {game.position()};
    constexpr int lastFew = 4;
    const auto turn = turningPoint(review(game, {.time = {}, .nodes = 20'000, .stop = stop}));
    const int index = turn.value_or(std::max(0, game.moveCount() - lastFew));
    return {game.firstMoves(index).position(),
            turn ? GameRoot::Why::TurningPoint : GameRoot::Why::NearTheEnd, index + 1,
            game.moves()[index]};
}

} // namespace ttt::explorer
