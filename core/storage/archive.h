#pragma once

#include "storage/history.h"
#include "storage/resume_file.h"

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
    Archive(const Folders& folders, const StorageErrorHandler& onError);

    /// Writes all that is waiting. False if something is left, and it is worth trying again.
    bool save();
    /// The finished games that are in no file at all.
    int gamesAtRisk() const;
    /// Writes what the history is waiting for as a history of its own.
    [[nodiscard]] std::optional<WriteError> rescueTo(const QString& path) const;

    JsonStore settings;
    JsonStore practice;
    ResumeFile resume;
    History history;
};

} // namespace ttt
