#pragma once

#include "storage/history_index.h"
#include "storage/safe_write.h"
#include "storage/storage_error.h"

#include <QDir>
#include <QSet>

namespace ttt {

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
        bool isUsable = true; ///< Not if it is unreadable, or a newer version's.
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
    bool m_isCleared = false; ///< But the file does not show it yet.
};

} // namespace ttt
