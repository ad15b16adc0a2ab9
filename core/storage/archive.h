#pragma once

#include "storage/history.h"
#include "storage/json_store.h"

namespace ttt {

/// Where the program keeps its files.
struct Folders {
    QDir config;
    QDir data;

    /// The user's own, as QStandardPaths gives them.
    static Folders standard();
};

/// All of the program's own files. One thread at a time may use it: see Storage.
struct Archive {
    Archive(const Folders& folders, const StorageErrorHandler& handler);

    /// The games in progress, for the next save().
    void setGames(const QJsonObject& games) { m_games = games; }
    /// Has save() delete an older release's file, once the history has written all its entries.
    void retire(const QString& path) { m_retired << path; }
    /// Writes all that is waiting. False if something is left, and it is worth trying again.
    bool save();
    /// How many of the history's games are in no file at all.
    int gamesAtRisk() const;
    /// Writes the history's unwritten entries to `path`, as a history of their own.
    [[nodiscard]] std::optional<WriteError> rescueTo(const QString& path) const;

    JsonStore settings;
    JsonStore practice;
    /// It also carries the entries that the history has not taken yet. So a game and its entry
    /// reach the disk in one write, and the next start completes whatever was interrupted.
    JsonStore resume;
    History history;
    QDir dataFolder;
    StorageErrorHandler onError;

private:
    bool saveResume();

    std::optional<QJsonObject> m_games;
    QStringList m_retired;
};

/// The entries for the history that a resume file carries.
std::vector<HistoryEntry> unrecordedIn(const QJsonObject& resume);

} // namespace ttt
