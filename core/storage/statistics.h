#pragma once

// What the games of the history add up to: scores, records and stars.

#include "formats/game_record.h"

#include <QUuid>

#include <set>

namespace ttt {

struct Score {
    PerMark<int> wins{};
    int draws = 0;

    bool operator==(const Score&) const = default;
};

/// Names the rules in stored keys: "3x3/3/misere". New rules add to these, and never change one.
QString keyOf(const Rules& rules);

/// Two players under one set of rules, whichever of them has X and whoever starts.
/// A human or a program is known by name, and a computer by level.
struct Pairing {
    QString key;
    Mark first = Mark::X; ///< The side of the player the key names first: a human, if any.

    static Pairing of(const Rules& rules, const Lineup& lineup);
    static Pairing of(const GameRecord& record) { return of(record.game.rules(), record.lineup); }
};

enum class GameResult : std::uint8_t { Win, Draw, Loss };

/// How one player has done against one opponent under one set of rules.
struct PairingStatistics {
    QString key{};
    Rules rules{};
    Lineup lineup{};     ///< Of the latest game.
    Mark side = Mark::X; ///< The player's side in that lineup.

    int wins = 0;
    int draws = 0;
    int losses = 0;
    std::array<int, 3> sinceReset{}; ///< In the order of GameResult.
    QUuid star{}; ///< The id of the game that first earned the opponent's star, if any has.

    bool operator==(const PairingStatistics&) const = default;
    /// Counts the next game.
    void add(const QUuid& game, GameResult result, bool unaided, bool onScore);
};

/// Whether that result would earn the star of a level, if the player had no help: a win does, and
/// so does a draw against a level that makes no mistakes.
bool earnsStar(const Rules& rules, Level level, GameResult result);

/// What has been done in one game, against all opponents.
struct Standing {
    int wins = 0;
    int draws = 0;
    int losses = 0;
    std::set<Level> stars{};
};

/// What the whole history adds up to. It is small, however many games there are.
struct HistorySummary {
    std::vector<PairingStatistics> pairings{}; ///< The latest played first.
    int unfinished = 0;
    /// The id of the last game, finished or not. It makes the summary differ after one unfinished
    /// game has taken the place of another.
    QUuid latest{};

    bool operator==(const HistorySummary&) const = default;

    /// Null if they have not played.
    const PairingStatistics* find(const Pairing& pairing) const;
    Score score(const Pairing& pairing) const;
    /// Of the human with that name, or else of all humans together against the computer.
    Standing standing(const Rules& rules, const std::optional<QString>& person) const;
    /// The names of the humans who have played, the latest first. An unnamed one's is empty.
    QStringList people() const;
};

} // namespace ttt
