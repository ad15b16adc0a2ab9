#pragma once

#include "storage/history_entry.h"
#include "storage/statistics.h"

#include <QHash>

namespace ttt {

/// A few bytes about each game of the history, enough to add up any score and to find the game
/// again. An id counts once however often it appears. Copies share their memory until changed.
class HistoryIndex {
public:
    /// `place` is where the entry can be read again.
    void add(const HistoryEntry& entry, qint64 place);

    /// Whether it already has this game or this withdrawal.
    bool has(const HistoryEntry& entry) const;
    HistorySummary summary() const;
    /// The places of the games from the latest back, or of those of one kind alone.
    std::vector<qint64> latestPlaces(int skipped, int count,
                                     std::optional<HistoryEntry::Kind> kind) const;

private:
    struct IndexedGame {
        QUuid id;
        qint64 place = 0;
        std::optional<int> pairing{};         ///< Empty for an unfinished game.
        GameResult result = GameResult::Draw; ///< For the player that the pairing names first.
        bool unaided = false;
        bool withdrawn = false;
    };

    struct IndexedPairing {
        Rules rules{};
        Lineup lineup{};
        int scoreFrom = 0; ///< Games before this one were reset.
        /// A reset reaches only up to the game named before it, so one that is repeated in a
        /// joined copy of the history does no harm.
        int lastNamed = -1;
    };

    void addGame(const HistoryEntry& entry, qint64 place);

    QList<IndexedGame> m_games; ///< Oldest first.
    QHash<QUuid, int> m_gameWithId;
    QList<IndexedPairing> m_pairings;
    QHash<QString, int> m_pairingWithKey;
};

} // namespace ttt
