#pragma once

#include "storage/history_entry.h"
#include "storage/json_store.h"

#include <QDir>
#include <QLockFile>

#include <memory>

namespace ttt {

/// The file that one window's game is resumed from. Each open window claims its own, so none
/// overwrites another's game in progress.
///
/// It also carries the entries that the history has not taken yet. So the game and its result
/// reach the disk in one write, and the next start completes whatever was interrupted.
class ResumeFile {
public:
    /// Of the files that no open window holds, claims the one played in last.
    ResumeFile(const QDir& folder, const StorageErrorHandler& onError);

    JsonStore& store() { return m_store; }
    /// The entries that are safe in the file.
    std::vector<HistoryEntry> unrecorded() const;

    void setGame(const QJsonObject& game) { m_game = game; }
    /// False if it is worth trying again.
    bool save(const std::vector<HistoryEntry>& unrecorded);

private:
    QString claim();
    bool ensureLocked();

    QDir m_folder;
    StorageErrorHandler m_onError;
    std::unique_ptr<QLockFile> m_lock;
    JsonStore m_store;
    QDateTime m_writtenAt; ///< When the file was last changed before it was claimed.
    std::optional<QJsonObject> m_game;
};

} // namespace ttt
