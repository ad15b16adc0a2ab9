#pragma once

// The lines of the history file: a header, then one entry a line, only ever added at the end.

#include "storage/game_record.h"
#include "storage/json_document.h"

#include <QUuid>

namespace ttt {

struct HistoryEntry {
    enum class Kind {
        Game,
        Withdrawal,
        ScoreReset,
        Header, ///< Only after the first line where two histories were joined.
        Unknown ///< A later release's, perhaps. It stays in the file and counts for nothing.
    };

    Kind kind = Kind::Game;
    QUuid id{}; ///< Of the game that is recorded or withdrawn.
    /// That game. Version 1 readers need it in a withdrawal, unless a reset took it off the score.
    GameRecord record{};
    QString pairing{}; ///< The key of the pairing whose score is reset.

    QByteArray toLine() const;
    /// Empty if the line is damaged.
    static std::optional<HistoryEntry> fromLine(const QByteArray& line);
};

struct HistoryHeader {
    QUuid id = QUuid::createUuid(); ///< By which readers notice that the file was replaced.
    int version = 1;

    QByteArray toLine() const;
    static Expected<HistoryHeader, FileError> fromLine(const QByteArray& line);
};

QByteArray toLines(const std::vector<HistoryEntry>& entries);
/// The oldest version of the history that can hold them.
int versionOf(const std::vector<HistoryEntry>& entries);

} // namespace ttt
