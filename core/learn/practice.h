#pragma once

#include "learn/explain.h"
#include "rules/game.h"

#include <set>
#include <string>

namespace ttt {

/// In rising order of difficulty, then the player's own mistakes.
enum class Topic { WinInOne, Block, MakeFork, StopFork, WinInThree, OwnMistakes };

inline constexpr std::array allTopics{Topic::WinInOne, Topic::Block,      Topic::MakeFork,
                                      Topic::StopFork, Topic::WinInThree, Topic::OwnMistakes};

/// A position with at least one right answer and one wrong one. All of its analysis is proven.
struct Exercise {
    Position position;
    Analysis analysis;

    /// Names the position and its rules, for remembering that it was solved.
    std::string key() const;
};

/// Finds a classic position on the topic by playing at random. Not for Topic::OwnMistakes.
Exercise generateExercise(Topic topic, Seed seed);

/// The first position in `game` where `side` made a mistake, leaving out those in `skipped`.
/// Only under rules that the engine plays exactly.
std::optional<Exercise> findMistake(const Game& game, Mark side,
                                    const std::set<std::string>& skipped, const Limits& limits);

} // namespace ttt
