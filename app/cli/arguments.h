#pragma once

#include "engine/engine.h"
#include "learn/search/search.h"
#include "rules/notation.h"

#include <QStringList>

namespace ttt::cli {

enum class Command { Help, Version, Play, Move, Analyse, Solve, Match, Review, Search };

/// The command line, checked.
struct Arguments {
    Command command = Command::Help;
    /// The position, moves or file; "-" for standard input.
    std::optional<QString> input{};
    RuleChoices rules{};
    std::optional<std::chrono::milliseconds> time{};
    bool json = false;
    Seed seed = 0;
    Level level = Level::Perfect;
    PerMark<std::optional<Level>> players{std::nullopt, Level::Perfect}; ///< Empty for a human.
    int games = 0;
    Algorithm algorithm{};

    /// Without --time, a command gives each position `byDefault`.
    Limits limits(std::chrono::milliseconds byDefault = defaultThinkingTime) const
    {
        return {.time = time.value_or(byDefault)};
    }
};

/// The error is a message for the user.
Expected<Arguments, QString> parseArguments(const QStringList& commandLine);
QString usage();

} // namespace ttt::cli
