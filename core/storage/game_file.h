#pragma once

// Games that the player saves, opens, copies and pastes.

#include "formats/game_json.h"
#include "formats/reader.h"
#include "storage/safe_write.h"

namespace ttt {

/// What a bare position or move list leaves unsaid.
struct ReadingDefaults {
    RuleChoices rules{};
    Lineup lineup{};
};

/// A game from a file or from text, and what had to be inferred to read it.
struct OpenedGame {
    GameRecord record;
    Inferred inferred = Inferred::Nothing;
};

/// Reads the JSON of a game file, a five-in-a-row record, or a position or moves as people type
/// them.
Expected<OpenedGame, FileError> openGame(const QString& text, const ReadingDefaults& defaults);
/// The same for a player who is at a board: text is read under `current`'s rules and players,
/// unless it shows another board.
Expected<OpenedGame, FileError> openGameBeside(const GameRecord& current, const QString& text);

/// Writes SGF if the name ends in .sgf and the rules allow, and otherwise JSON.
[[nodiscard]] std::optional<WriteError> writeGameFile(const QString& path,
                                                      const GameRecord& record);

} // namespace ttt
