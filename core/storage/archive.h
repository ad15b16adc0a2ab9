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
    /// Deletes the file once those games, and what the history is waiting for, are on the disk.
    void retire(const QString& path) { m_retired << path; }
    /// Writes all that is waiting. False if something is left, and it is worth trying again.
    bool save();
    /// How many of the history's games are in no file at all.
    int gamesAtRisk() const;
    /// Writes what the history is waiting for as a history of its own.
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

/// Those that a resume file carries.
std::vector<HistoryEntry> unrecordedIn(const QJsonObject& resume);

} // namespace ttt
