#pragma once

#include "coach/explain.h"
#include "rules/game.h"

#include <set>
#include <string>

namespace ttt {

/// The classic topics in rising order of difficulty, the player's own mistakes, and five in a row.
enum class Topic { WinInOne, Block, MakeFork, StopFork, WinInThree, OwnMistakes, FindTheWin };

inline constexpr std::array allTopics{Topic::WinInOne,  Topic::Block,      Topic::MakeFork,
                                      Topic::StopFork,  Topic::WinInThree, Topic::OwnMistakes,
                                      Topic::FindTheWin};

/// A position with at least one right answer and one wrong one. Its value is proven, and on a small
/// board so is every move's.
struct Exercise {
    Position position;
    Analysis analysis;

    /// Names the position and its rules, for remembering that it was solved.
    std::string key() const;
};

/// Finds a position on the topic by playing games. Not for Topic::OwnMistakes.
Exercise generateExercise(Topic topic, Seed seed);

/// The first position in `game` where `side` made a mistake, leaving out those in `skipped`.
/// Under rules that the engine does not play exactly, that means letting a proven win slip.
std::optional<Exercise> findMistake(const Game& game, Mark side,
                                    const std::set<std::string>& skipped, const Limits& limits);

} // namespace ttt
