#pragma once

#include "storage/history_reader.h"
#include "storage/safe_write.h"

#include <QDir>

namespace ttt {

/// Every finished game. The file is the only truth, and every score is added up from it.
///
/// Several processes may share it: each locks it to write. What cannot be written yet waits in
/// memory, and counts all the same. Every call may wait for the disk.
class History {
public:
    History(const QDir& folder, const StorageErrorHandler& onError);

    /// Reads on, in what other windows have added too. True if there is still more to read.
    bool readSome() { return m_reader.readSome() == HistoryReader::State::Behind; }
    /// Writes what is waiting, and mends any damage found. False if it is worth trying again.
    bool save();

    void add(HistoryEntry entry);
    /// Adds the games of another history file that are new to this one, and says how many.
    Expected<int, FileError> addGamesFrom(const QString& path);
    /// Forgets every game and score.
    void clear();
    const std::vector<HistoryEntry>& unwritten() const { return m_unwritten; }

    HistorySummary summary() const { return index().summary(); }
    /// A pairing's games, or with no key everybody's, from the latest back.
    std::vector<GameRecord> latestGames(const QString& pairingKey, int skipped, int count) const;

private:
    HistoryIndex index() const;
    bool needsMending() const;
    std::optional<WriteError> write();
    void dropWhatIsWritten();
    std::optional<WriteError> rewrite(int version, const QSet<qint64>& dropped);
    std::optional<WriteError> appendUnwritten();

    QString m_path;
    StorageErrorHandler m_onError;
    HistoryReader m_reader;
    std::vector<HistoryEntry> m_unwritten;
    bool m_isCleared = false; ///< But the file does not show it yet.
    int m_timesLockedOut = 0;
};

} // namespace ttt
