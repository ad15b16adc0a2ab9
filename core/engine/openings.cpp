#include "engine/openings.h"

#include <cstdlib>

namespace ttt {

namespace {

constexpr int mostTries = 300;
constexpr int outermostRing = 3;
constexpr int evenWithin = 20;

bool isBalanced(const Position& position)
{
    const Analysis analysis = analyse(position, {.time = {}, .nodes = 60'000});
    if (analysis.value || analysis.best.empty())
        return analysis.value == Value::Draw;
    const auto best = std::ranges::find(analysis.moves, analysis.best.front(), &MoveAnalysis::cell);
    return best->value == Value::Draw ||
           (best->estimate && std::abs(*best->estimate) <= evenWithin);
}

} // namespace

std::optional<Position> balancedOpening(const Position& start, Random& random)
{
    for (int tries = 0; tries < mostTries; ++tries) {
        Position position = start;
        for (int left = 3 + random.below(3); left > 0 && !position.isTerminal(); --left) {
            std::vector<Cell> moves = position.legalMoves();
            std::erase_if(moves,
                          [&](Cell move) { return start.rules().ringOf(move) > outermostRing; });
            position = position.result(random.pick(moves.empty() ? position.legalMoves() : moves));
        }
        if (isBalanced(position))
            return position;
    }
    return std::nullopt;
}

} // namespace ttt
