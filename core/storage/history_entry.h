#pragma once

// The lines of the history file: a header, then one entry a line, only ever added at the end.

#include "formats/game_record.h"
#include "formats/json_document.h"

#include <QUuid>

namespace ttt {

struct HistoryEntry {
    enum class Kind {
        Game,
        Unfinished, ///< A game that was replaced. It is not counted, and can be continued.
        Withdrawal, ///< Undo took a result back, or an unfinished game was continued.
        ScoreReset,
        Header, ///< Only after the first line where two histories were joined.
        Unknown ///< A later release's, perhaps. It stays in the file and counts for nothing.
    };

    Kind kind = Kind::Game;
    QUuid id{}; ///< Of the game that is recorded or withdrawn.
    GameRecord record{};
    QJsonObject details{}; ///< What else is known of that game, such as its variations and clock.
    QString pairing{};     ///< The key of the pairing whose score is reset.

    bool holdsAGame() const { return kind == Kind::Game || kind == Kind::Unfinished; }
    QByteArray toLine() const;
    /// Empty if the line is damaged.
    static std::optional<HistoryEntry> fromLine(const QByteArray& line);
};

QByteArray historyHeader();
/// The version of the history that begins with `line`.
Expected<int, FileError> versionInHeader(const QByteArray& line);
QByteArray toLines(const std::vector<HistoryEntry>& entries);

} // namespace ttt
