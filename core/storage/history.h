#pragma once

#include "storage/history_entry.h"
#include "storage/safe_write.h"
#include "storage/statistics.h"
#include "storage/storage_error.h"

#include <QDir>
#include <QHash>
#include <QSet>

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
        /// The number of its last game read so far. A reset reaches only up to that game, so one
        /// that is repeated in a joined copy of the history does no harm.
        int lastRead = -1;
    };

    void addGame(const HistoryEntry& entry, qint64 place);

    QList<IndexedGame> m_games; ///< Oldest first.
    QHash<QUuid, int> m_gameWithId;
    QList<IndexedPairing> m_pairings;
    QHash<QString, int> m_pairingWithKey;
};

/// Every game that was finished or replaced. The file is the only truth, and every score is added
/// up from it. What cannot be written yet waits in memory, and counts all the same. Every call may
/// wait for the disk.
class History {
public:
    History(const QDir& folder, StorageErrorHandler onError);

    /// Reads on for a few milliseconds, so that a long history never holds up other work. True if
    /// there is still more to read.
    bool readSome();
    /// Once all is read, writes what is waiting and mends any damage found. Withdrawals wait unless
    /// `mayWithdraw`. False if it is worth trying again.
    bool save(bool mayWithdraw = true);

    void add(const HistoryEntry& entry) { m_unwritten.push_back(entry); }
    /// Adds the games of another history file that are new to this one, and says how many.
    Expected<int, FileError> addGamesFrom(const QString& path);
    /// Forgets every game and score.
    void clear();

    const std::vector<HistoryEntry>& unwritten() const { return m_unwritten; }
    HistorySummary summary() const { return index().summary(); }
    /// The games from the latest back, or those of one kind alone.
    std::vector<HistoryEntry> latest(int skipped, int count,
                                     std::optional<HistoryEntry::Kind> kind = {});

private:
    /// What has been read of the file.
    struct Reading {
        HistoryIndex index{};
        int version = 0; ///< 0 if it has no header.
        qint64 size = 0;
        QSet<qint64> damage{}; ///< Where the damaged lines begin.
        bool isComplete = false;
        bool isUsable = true; ///< False if it is unreadable, or a newer version's.
    };

    HistoryIndex index() const;
    void readAll();
    void dropWhatIsWritten();
    std::optional<WriteError> rewrite();
    std::optional<WriteError> append(const std::vector<HistoryEntry>& entries);

    QString m_path;
    StorageErrorHandler m_onError;
    Reading m_read;
    std::vector<HistoryEntry> m_unwritten;
    bool m_isCleared = false; ///< clear() was called, and the file is not yet rewritten.
};

} // namespace ttt
