#pragma once

#include "storage/pairing.h"

#include <QUuid>

namespace ttt {

enum class GameResult : std::uint8_t { Win, Draw, Loss };

/// How one player has done against one opponent under one set of rules.
struct PairingStatistics {
    static constexpr int latestKept = 20;

    QString key{};
    Rules rules{};
    Lineup lineup{};     ///< Of the latest game.
    Mark side = Mark::X; ///< The player's side in that lineup.

    int wins = 0;
    int draws = 0;
    int losses = 0;
    std::array<int, 3> sinceReset{};  ///< In the order of GameResult.
    std::vector<GameResult> latest{}; ///< Oldest first; never empty.
    GameResult bestUnaided = GameResult::Loss;
    int currentStreak = 0; ///< How many games in a row have ended like the latest.

    bool operator==(const PairingStatistics&) const = default;
    /// Counts the next game.
    void add(GameResult result, bool unaided, bool onScore);
};

/// The best that a human has done against the computer without help.
struct Achievement {
    Level level = Level::Random;
    bool heldToADraw = false; ///< Rather than beaten.

    bool operator==(const Achievement&) const = default;
};

/// What the whole history adds up to. It is small, however many games there are.
struct HistorySummary {
    std::vector<PairingStatistics> pairings{}; ///< The latest played first.
    int unfinished = 0;
    QUuid latest{}; ///< The id of the last game, finished or not.

    bool operator==(const HistorySummary&) const = default;

    /// Null if they have not played.
    const PairingStatistics* find(const Pairing& pairing) const;
    Score score(const Pairing& pairing) const;
    /// A draw counts only against a level that cannot be beaten.
    std::optional<Achievement> achievement(const Rules& rules) const;
    /// The names of the humans who have played, the latest first. An unnamed one's is empty.
    QStringList people() const;
};

} // namespace ttt
