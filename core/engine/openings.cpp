#include "engine/openings.h"

#include <cstdlib>

namespace ttt {

namespace {

constexpr int mostTries = 200;
constexpr int outermostRing = 3;

/// A short search sorts out most lopsided openings, so that few need the longer one.
struct Trial {
    std::uint64_t nodes = 0;
    int evenWithin = 0; ///< On the scale of MoveAnalysis::estimate.
};
constexpr std::array<Trial, 2> trials{{{4'000, 30}, {30'000, 20}}};

Game randomOpening(const Position& start, Random& random)
{
    // More than two moves would be most of a game on 3×3.
    const int length = start.rules().hasNumberedCells() ? 2 : 3 + random.below(3);
    Game game(start);
    while (game.moveCount() < length && !game.isOver()) {
        const std::vector<Cell> legal = game.position().legalMoves();
        std::vector<Cell> central = legal;
        std::erase_if(central,
                      [&](Cell move) { return start.rules().ringOf(move) > outermostRing; });
        static_cast<void>(game.play(random.pick(central.empty() ? legal : central)));
    }
    return game;
}

bool seemsEven(const Position& position, Trial trial, const std::stop_token& stop)
{
    const Analysis analysis = analyse(position, {.time = {}, .nodes = trial.nodes, .stop = stop});
    if (analysis.value || analysis.best.empty())
        return analysis.value == Value::Draw;
    const auto best = std::ranges::find(analysis.moves, analysis.best.front(), &MoveAnalysis::cell);
    return best->value == Value::Draw ||
           (best->estimate && std::abs(*best->estimate) <= trial.evenWithin);
}

} // namespace

std::optional<Game> balancedOpening(const Position& start, Random& random,
                                    const std::stop_token& stop)
{
    for (int tries = 0; tries < mostTries; ++tries) {
        Game game = randomOpening(start, random);
        const bool isEven = std::ranges::all_of(
            trials, [&](Trial trial) { return seemsEven(game.position(), trial, stop); });
        if (stop.stop_requested())
            break;
        if (isEven)
            return game;
    }
    return std::nullopt;
}

} // namespace ttt
