#include "coach/practice.h"

#include "coach/threats.h"
#include "formats/notation.h"

#include <algorithm>

namespace ttt {

namespace {

bool fitsTopic(const Exercise& exercise, Topic topic)
{
    const Position& position = exercise.position;
    const Analysis& analysis = exercise.analysis;
    if (analysis.best.size() == analysis.moves.size())
        return false;
    const Explanation answer = suggest(position, analysis);
    const bool quiet = threatsOf(position, opponent(position.sideToMove())).empty();
    const auto allowsFork = [&](const MoveAnalysis& move) {
        return explain(position, move.cell, analysis).reason == Reason::AllowsFork;
    };

    switch (topic) {
    case Topic::WinInOne: return answer.reason == Reason::CompletesLine;
    case Topic::Block: return answer.reason == Reason::BlocksLine && analysis.value != Value::Loss;
    case Topic::MakeFork: return answer.reason == Reason::MakesFork;
    case Topic::StopFork:
        return quiet && analysis.value == Value::Draw &&
               std::ranges::any_of(analysis.moves, allowsFork);
    case Topic::WinInThree: return quiet && analysis.value == Value::Win && answer.move.plies == 5;
    case Topic::OwnMistakes:
    case Topic::FindTheWin: break;
    }
    throw std::invalid_argument("not a topic of the classic game");
}

constexpr std::uint64_t nodesToFindAWin = 15'000;
constexpr std::uint64_t nodesToBeSure = 200'000;

/// An exercise, if the side to move has a win that a person could work out, in this many plies or
/// more, and no move is forced.
std::optional<Exercise> winToFind(const Position& position, int leastPlies)
{
    constexpr int mostPlies = 13;
    if (!threatsOf(position, opponent(position.sideToMove())).empty())
        return std::nullopt;
    Limits limits{.time = {}, .nodes = nodesToFindAWin};
    const Solution solution = solve(position, limits);
    if (solution.value != Value::Win || std::ssize(solution.line) < leastPlies ||
        std::ssize(solution.line) > mostPlies)
        return std::nullopt;
    limits.nodes = nodesToBeSure;
    const Exercise exercise{position, analyse(position, limits)};
    return exercise.analysis.value == Value::Win ? std::optional(exercise) : std::nullopt;
}

Exercise winFromSelfPlay(Random& random)
{
    constexpr int leastPlies = 5;
    constexpr int mostMarks = 50;
    while (true) {
        Position position(rulesOf(Preset::FiveInARow));
        while (!position.isTerminal() && position.markCount() < mostMarks) {
            if (const auto exercise = winToFind(position, leastPlies))
                return *exercise;
            position = position.result(
                chooseMove(position, Level::Medium, random.nextSeed(), {.time = {}}));
        }
    }
}

std::optional<Exercise> findMissedWin(const Game& game, Mark side,
                                      const std::set<std::string>& skipped, const Limits& limits)
{
    for (int played = 0; played < game.moveCount() && !limits.stop.stop_requested(); ++played) {
        const Position position = game.firstMoves(played).position();
        if (position.sideToMove() != side || skipped.contains(Exercise{position, {}}.key()))
            continue;
        const Position after = position.result(game.moves()[played]);
        auto exercise = after.isTerminal() ? std::nullopt : winToFind(position, 1);
        if (exercise && solve(after, {.time = {}, .nodes = nodesToBeSure}).value != Value::Loss)
            return exercise;
    }
    return std::nullopt;
}

} // namespace

std::string Exercise::key() const
{
    const Rules& rules = position.rules();
    return toText(position) + ' ' + std::to_string(rules.lineLength) +
           (rules.misere ? " misere" : "") + (position.first() == Mark::O ? " o-first" : "") +
           (rules.exact ? " exact" : "");
}

Exercise generateExercise(Topic topic, Seed seed)
{
    Random random(seed);
    if (topic == Topic::FindTheWin)
        return winFromSelfPlay(random);
    while (true) {
        Position position;
        for (int moves = 2 + random.below(5); moves > 0 && !position.isTerminal(); --moves)
            position = position.result(random.pick(position.legalMoves()));
        Exercise exercise{position, analyse(position, {.time = std::nullopt})};
        if (fitsTopic(exercise, topic))
            return exercise;
    }
}

std::optional<Exercise> findMistake(const Game& game, Mark side,
                                    const std::set<std::string>& skipped, const Limits& limits)
{
    if (!game.start().tools().practice)
        return std::nullopt;
    if (!playsExactly(game.rules()))
        return findMissedWin(game, side, skipped, limits);
    const auto isProven = [](const MoveAnalysis& move) {
        return move.value == Value::Draw || move.plies;
    };
    for (int played = 0; played < game.moveCount() && !limits.stop.stop_requested(); ++played) {
        Exercise exercise{game.firstMoves(played).position(), {}};
        if (exercise.position.sideToMove() != side || skipped.contains(exercise.key()))
            continue;
        exercise.analysis = analyse(exercise.position, limits);
        if (std::ranges::all_of(exercise.analysis.moves, isProven) &&
            explain(exercise.position, game.moves()[played], exercise.analysis).grade ==
                Grade::Mistake)
            return exercise;
    }
    return std::nullopt;
}

} // namespace ttt
