#pragma once

// Matches between seated players, ours and other people's.

#include "engine/match_score.h"
#include "engine/openings.h"
#include "formats/notation.h"
#include "players/computer_player.h"
#include "rules/game_text.h"
#include "tests/benchmarks/report.h"

#include <numeric>

namespace ttt::testing {

struct Entrant {
    ttt::Player player;
    Limits limits{.time = std::chrono::milliseconds(100), .threads = 1};
    std::unique_ptr<ComputerPlayer> seated = makeComputerPlayer(player);
    mutable std::vector<double> milliseconds{}; ///< For each move that it has made.
};

inline Entrant at(Level level)
{
    return {{PlayerKind::Computer, level}};
}

/// Throws if a player forfeits, since that would say nothing of its strength.
inline Game playOut(Game game, const PerMark<const Entrant*>& entrants, Random& random)
{
    for (const Mark side : bothMarks)
        entrants[side]->seated->beginGame(game.start());
    while (!game.isOver()) {
        const Mark side = game.position().sideToMove();
        const Entrant& entrant = *entrants[side];
        const Stopwatch watch;
        const Reply reply = askForMove(*entrant.seated, game, random.nextSeed(), entrant.limits);
        entrant.milliseconds.push_back(watch.milliseconds());
        if (!reply) {
            game.concede(side, reply.error().reason);
            const QString who = entrant.player.program ? entrant.player.name : "our engine";
            throw std::runtime_error(
                QString("%1, after %2: %3 %4")
                    .arg(who, toText(game.moves()), GameText::ending(game), reply.error().detail)
                    .toStdString());
        }
        static_cast<void>(game.play(*reply)); // askForMove() has checked it
    }
    return game;
}

inline void printMatchHeader()
{
    printRow("", "won", "drawn", "lost", "score, %", "Elo", "error");
}

/// Each balanced opening is played with both colours. TTT_SEED picks the openings.
inline void printMatch(const std::string& name, const Entrant& first, const Entrant& second,
                       int games, const Rules& rules)
{
    Random openings(qEnvironmentVariable("TTT_SEED", "1").toULongLong());
    Random random(2);
    MatchScore score;
    while (score.games() < games) {
        const Game opening = balancedOpening(Position(rules), openings).value();
        score.add(playOut(opening, {&first, &second}, random).result()->outcome, Mark::X);
        score.add(playOut(opening, {&second, &first}, random).result()->outcome, Mark::O);
    }
    printRow(name, score.wins, score.draws, score.losses, 100 * score.share(), score.elo(),
             score.eloError());
}

/// The top level against the command in TTT_RIVAL, which `seat` makes a player of. Some engines
/// hold part of their time back, so the rival is told TTT_RIVAL_MS, and both sides are timed.
inline void playRival(const Rules& rules, const std::function<ttt::Player(const QString&)>& seat)
{
    const QString command = qEnvironmentVariable("TTT_RIVAL");
    if (command.isEmpty()) {
        printRow("Skipped: TTT_RIVAL names no engine.");
        return;
    }
    const std::chrono::milliseconds time(qEnvironmentVariable("TTT_RIVAL_MS", "100").toInt());
    const Entrant ours = at(Level::Perfect);
    const Entrant rival{seat(command), {.time = time, .threads = 1}};
    printMatchHeader();
    printMatch("rival", ours, rival, 200, rules);
    printRow("ms a move", "median", "mean");
    for (const Entrant* entrant : {&ours, &rival}) {
        std::vector<double> times = entrant->milliseconds;
        std::ranges::sort(times);
        printRow(entrant == &ours ? "ours" : "the rival's", times[times.size() / 2],
                 std::reduce(times.begin(), times.end()) / static_cast<double>(times.size()));
    }
}

} // namespace ttt::testing
