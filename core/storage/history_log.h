#pragma once

// The history file: a header line, then one entry a line, only ever added at the end.

#include "storage/game_record.h"
#include "storage/json_document.h"

#include <QUuid>

#include <functional>
#include <stop_token>

namespace ttt {

struct HistoryEntry {
    enum class Kind { Game, Withdrawal, ScoreReset };

    Kind kind = Kind::Game;
    QUuid id{}; ///< Of the game that is recorded or withdrawn.
    GameRecord
        record{};      ///< That game. A withdrawal leaves it out if a reset took it off the score.
    QString pairing{}; ///< The key of the pairing whose score is reset.

    QByteArray toLine() const;
    static std::optional<HistoryEntry> fromLine(const QByteArray& line);
};

/// Starts a history. Each gets its own `id`, by which readers notice that the file was replaced.
QByteArray historyHeader(const QUuid& id);
Expected<QUuid, FileError> parseHistoryHeader(const QByteArray& line);

/// The entries from the last one about game `id` to the end. None if there is no such game.
std::vector<HistoryEntry> entriesFrom(const QString& path, const QUuid& id);

struct PastGames {
    std::vector<GameRecord> games; ///< Oldest first, without those withdrawn.
    bool sawDamage = false;
};

/// The history as it stood at one moment. Any thread may read it.
struct HistorySnapshot {
    QString path;
    qint64 size = 0;
    std::vector<HistoryEntry> unwritten;

    /// With `lastBytes`, reads only the games in that much of the file's end.
    PastGames read(const std::stop_token& stop = {}, std::optional<qint64> lastBytes = {}) const;
};

} // namespace ttt
