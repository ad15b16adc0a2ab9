#pragma once

// Games that the player saves, opens, copies and pastes.

#include "storage/game_json.h"
#include "storage/safe_write.h"

namespace ttt {

/// What a bare position or move list leaves unsaid.
struct ReadingDefaults {
    RuleChoices rules{};
    Lineup lineup{};
};

/// Reads the JSON of a game file, or a position or move list in notation.
Expected<GameRecord, FileError> readGame(const QByteArray& bytes,
                                         const ReadingDefaults& defaults = {});
Expected<GameRecord, FileError> readGameFile(const QString& path,
                                             const ReadingDefaults& defaults = {});

/// The same for a player who is at a board: notation is read under `current`'s rules and players,
/// unless it is a position of another shape.
Expected<GameRecord, FileError> readGameBeside(const GameRecord& current, const QByteArray& bytes);

[[nodiscard]] std::optional<WriteError> writeGameFile(const QString& path,
                                                      const GameRecord& record);

/// The moves, below the starting position where that is needed to read them back.
QString toMoveListText(const Game& game);

} // namespace ttt
