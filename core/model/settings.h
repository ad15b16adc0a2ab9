#pragma once

#include "coach/kind_text.h"
#include "model/clock.h"
#include "model/computer_turn.h"
#include "storage/json_store.h"

#include <QMap>

namespace ttt {

enum class ThemeChoice { System, Light, Dark, HighContrast };

/// Who makes the first move.
enum class Starter {
    X,
    O,
    TakeTurns, ///< Each player keeps their mark.
    SwapSides  ///< X starts, and the players swap sides after each game.
};

/// Who plays a game, and how.
struct Matchup {
    Lineup lineup{};
    Starter starter = Starter::X;
    bool isMatch = false; ///< A match is played to three wins.
    /// The computer's, whichever side it has, and kept while it has none.
    Level level = Level::Perfect;
    std::optional<TimeLimit> timeLimit{};
    bool hasFairStart = false;

    bool operator==(const Matchup&) const = default;
};

/// What the player has chosen. The member initializers are the defaults.
struct Settings {
    static constexpr std::chrono::milliseconds maxPause{5'000};
    static constexpr std::chrono::milliseconds minThinkingTime{100};
    static constexpr std::chrono::milliseconds maxThinkingTime{60'000};

    // The game that was chosen last.
    Rules rules{};
    Matchup matchup{};

    TimeControl timeControl{};
    ThemeChoice theme = ThemeChoice::System;
    QString language{}; ///< A locale's name in lower case, such as zh_cn. Empty for the system's.
    bool animation = true;
    bool showValues = false;
    bool numberMoves = false;
    bool stones = true; ///< On the boards of five in a row.
    bool sound = true;
    QByteArray windowGeometry{};

    Rules customRules{7, 6, 4};          ///< The last board that was no preset.
    QMap<QString, Rules> variants{};     ///< The one last played, by Preset::key.
    QMap<QString, Matchup> otherGames{}; ///< As each was last played, by keyOf(Rules).
    bool explorerVisited = false;
    QStringList lessonsTaught{}; ///< Keys of rules explained in play, and of the course's lessons.
    QString python{}; ///< The program that runs a learner's file, if the player has named one.

    bool operator==(const Settings&) const = default;

    /// As that game was last played. A new one has the present players, but the computer begins at
    /// Easy, or in the classic game at Perfect.
    Matchup matchupFor(const Rules& game) const;
    void setMatchup(const Rules& game, Matchup chosen);
    /// In five in a row with stones, and in renju, whoever starts takes Black, which is X.
    bool xAlwaysStarts(const Rules& game) const;
    /// The variant of `preset` that was played last.
    Rules rulesFor(const Preset& preset) const;
    /// Makes `game` the present one, and remembers the matchup of the one before.
    void switchTo(const Rules& game);
};

/// A value that makes no sense gives its default, and has the file set aside. The others are kept.
Settings loadSettings(JsonStore& store);
QJsonObject toJson(const Settings& settings);
QJsonObject toJson(const TimeLimit& limit);
/// Empty unless `json` describes a time limit.
std::optional<TimeLimit> timeLimitFromJson(const QJsonValue& json);

} // namespace ttt
