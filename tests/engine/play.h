#pragma once

// Random positions and whole games, for the engine's tests and benchmarks.

#include "engine/engine.h"
#include "rules/game.h"

namespace ttt::testing {

/// An unfinished position with `marks` marks, placed at random but never so as to make a line.
inline Position randomPosition(const Rules& rules, int marks, Random& random)
{
    Position position(rules);
    while (position.markCount() < marks) {
        std::vector<Cell> moves = position.legalMoves();
        std::erase_if(moves, [&](Cell move) { return position.result(move).winner().has_value(); });
        position = moves.empty() ? Position(rules) : position.result(random.pick(moves));
    }
    return position;
}

using Mover = std::function<Cell(const Position&)>;

/// `random` must outlive the player.
inline Mover playerAt(Level level, Random& random, const Limits& limits)
{
    return [level, &random, limits](const Position& position) {
        return chooseMove(position, level, random.nextSeed(), limits);
    };
}

/// Results from one player's side.
struct Tally {
    int wins = 0;
    int draws = 0;
    int losses = 0;

    /// Plays one game out from `start`, with `player` as `mark`.
    void play(const Position& start, Mark mark, const Mover& player, const Mover& rival)
    {
        Game game(start);
        const Position& position = game.position();
        while (!game.isOver())
            game = game.after((position.sideToMove() == mark ? player : rival)(position));
        if (!position.winner())
            ++draws;
        else
            ++(position.winner() == mark ? wins : losses);
    }
};

struct Match {
    Rules rules;
    Level level = Level::Perfect;
    Level rival = Level::Perfect;
    int games = 0; ///< With each mark.
    Limits limits{.time = {}};
};

/// How `match.level` fares as X and as O.
inline PerMark<Tally> resultsOf(const Match& match, Seed seed)
{
    Random random(seed);
    const Mover player = playerAt(match.level, random, match.limits);
    const Mover rival = playerAt(match.rival, random, match.limits);
    PerMark<Tally> results;
    for (const Mark mark : bothMarks) {
        for (int game = 0; game < match.games; ++game)
            results[mark].play(Position(match.rules), mark, player, rival);
    }
    return results;
}

inline Level levelBelow(Level level)
{
    return static_cast<Level>(static_cast<int>(level) - 1);
}

} // namespace ttt::testing
