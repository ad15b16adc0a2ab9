#pragma once

// The records that five-in-a-row programs keep: Gomocup's .psq, and SGF. A record brings its own
// board. docs/formats.md gives the rules.

#include "formats/reader.h"

#include <map>

namespace ttt {

/// What either kind of record says.
struct Record {
    struct Move {
        Cell cell;
        int line = 0;               ///< In the text, from 1.
        std::optional<Mark> side{}; ///< X is Black.
    };

    RuleChoices::Size size{};
    QString rule{}; ///< Its name in lower case, or empty.
    std::map<Cell, Mark> setUp{};
    std::optional<Mark> toMove{};
    std::vector<Move> moves{};
    PerMark<QString> names{};
    bool rowsFromTop = true; ///< As both formats have it, unless we wrote the file.
};

namespace psq {
bool begins(const QString& text);
Expected<Record, NotationError> read(const QStringList& lines);
} // namespace psq

namespace sgf {
bool begins(const QString& text);
/// The main line of the first game.
Expected<Record, NotationError> read(const QString& text);
bool canHold(const Rules& rules);
QString write(const Game& game, const PerMark<QString>& names, bool rowsFromTop = true);
} // namespace sgf

inline bool isRecord(const QString& text)
{
    return psq::begins(text) || sgf::begins(text);
}

/// Plays a record through. Where it names no rule, that of `usual` is tried first, and the moves
/// decide.
Expected<Reading, NotationError> readRecord(const QString& text, const RuleChoices& usual);

} // namespace ttt
