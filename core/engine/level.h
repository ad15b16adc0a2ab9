#pragma once

#include <array>
#include <optional>
#include <string_view>

namespace ttt {

/// How well the computer plays, from weakest to strongest.
enum class Level { Random, Easy, Medium, Hard, Perfect };

inline constexpr std::array allLevels{Level::Random, Level::Easy, Level::Medium, Level::Hard,
                                      Level::Perfect};

/// The levels' names on the command line and in files. Never translated.
inline constexpr std::array levelKeys{"random", "easy", "medium", "hard", "perfect"};

constexpr const char* keyOf(Level level)
{
    return levelKeys.at(static_cast<std::size_t>(level));
}

constexpr std::optional<Level> levelFromKey(std::string_view key)
{
    for (const Level level : allLevels) {
        if (keyOf(level) == key)
            return level;
    }
    return std::nullopt;
}

} // namespace ttt
