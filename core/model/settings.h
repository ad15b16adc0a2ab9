#pragma once

#include "model/computer_turn.h"
#include "storage/game_record.h"
#include "storage/json_store.h"

namespace ttt {

enum class ThemeChoice { System, Light, Dark, HighContrast };
enum class Language { System, English, Spanish, Chinese };

/// What the player has chosen. The member initializers are the defaults.
struct Settings {
    static constexpr std::chrono::milliseconds maxPause{5'000};
    static constexpr std::chrono::milliseconds minThinkingTime{100};
    static constexpr std::chrono::milliseconds maxThinkingTime{60'000};

    Rules rules{};
    Lineup lineup{};
    bool swapSides = false; ///< After each finished game.
    TimeControl timeControl{};
    ThemeChoice theme = ThemeChoice::System;
    Language language = Language::System;
    bool animation = true;
    bool showValues = false;
    QByteArray windowGeometry{};

    bool operator==(const Settings&) const = default;
};

/// A value that makes no sense gives its default and has the file set aside; the others are kept.
Settings loadSettings(JsonStore& store);
QJsonObject toJson(const Settings& settings);

} // namespace ttt
