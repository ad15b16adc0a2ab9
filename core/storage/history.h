#pragma once

#include "storage/history_log.h"
#include "storage/safe_write.h"
#include "storage/scoreboard.h"
#include "storage/storage_error.h"

#include <QDir>

class QLockFile;

namespace ttt {

/// Every finished game, and the scores they add up to.
///
/// The log is the only truth, so the score cannot disagree with it after a crash. A cache holds
/// the scores up to some length of the log, so that only the rest has to be read at start-up.
/// Several processes may share one history: each locks it, reads what the others added, then adds
/// its own. What cannot be written waits in memory, counts all the same, and is tried again.
class History {
public:
    History(const QDir& folder, StorageErrorHandler onError);

    /// Takes in what other windows have added, and writes what is waiting.
    void synchronise();

    void record(const QUuid& id, const GameRecord& record);
    /// Does nothing if there is no such game.
    void withdraw(const QUuid& id);
    bool contains(const QUuid& id) const;
    /// Whether an entry about the game is in memory only.
    bool isWaitingToWrite(const QUuid& id) const;
    /// The games stay in the history.
    void resetScore(const Pairing& pairing);
    /// Forgets every game and score.
    void clear();
    /// Sets the log aside and keeps its readable lines, for damage that a full read has found.
    void repair();

    Score score(const Pairing& pairing) const;
    HistorySnapshot snapshot() const { return {m_logPath, m_read.size, m_unwritten}; }

private:
    /// How far the log has been read, and the scores up to there.
    struct Reading {
        QUuid historyId{};
        qint64 size = 0;
        Scoreboard scores{};
    };
    enum class LogState { Sound, Missing, Damaged, Unusable };

    LogState readNewEntries();
    std::vector<HistoryEntry> entriesFromGame(const QUuid& id) const;
    bool acquire(QLockFile& lock);
    bool succeeded(const std::optional<WriteError>& error);
    bool startLog(const QByteArray& lines = {});
    bool salvage();
    void loadCache();
    void saveCache();

    QDir m_folder;
    QString m_logPath;
    StorageErrorHandler m_onError;
    Reading m_read;
    qint64 m_cachedSize = 0;
    std::vector<HistoryEntry> m_unwritten;
};

} // namespace ttt
