#include "learn/practice.h"

#include "learn/threats.h"
#include "rules/notation.h"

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
    case Topic::OwnMistakes: break;
    }
    throw std::invalid_argument("a player's own mistakes cannot be generated");
}

} // namespace

std::string Exercise::key() const
{
    const Rules& rules = position.rules();
    return toText(position) + ' ' + std::to_string(rules.lineLength) +
           (rules.misere ? " misere" : "") + (position.first() == Mark::O ? " o-first" : "");
}

Exercise generateExercise(Topic topic, Seed seed)
{
    Random random(seed);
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
    if (!game.start().tools().practice || !playsExactly(game.rules()))
        return std::nullopt;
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
