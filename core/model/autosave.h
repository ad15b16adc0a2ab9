#pragma once

// Games in progress as they are stored; docs/storage.md describes the fields.

#include "model/game_state.h"
#include "model/settings.h"
#include "storage/archive.h"

namespace ttt {

QJsonObject toJson(const GameState& state);
/// Keeps what it can read, and sets `damaged` if that is not all.
std::optional<GameState> stateFromJson(const QJsonObject& json, bool& damaged);

/// The history's entry for a game that has just ended.
HistoryEntry finishedEntry(const GameState& state);
/// The history's entry for a game that is being replaced.
HistoryEntry unfinishedEntry(const GameState& state, const QUuid& id, const QDateTime& when);
GameState stateOf(const HistoryEntry& entry);
/// When the game ended, or was replaced.
QDateTime dateOf(const HistoryEntry& entry);

/// What the program resumes with.
struct Autosave {
    std::optional<GameState> current{};
    std::vector<GameState> waiting{}; ///< The latest first.

    /// Also hands the history whatever it missed. A file that makes no sense is set aside.
    static Autosave load(Archive& archive, const Settings& settings);
    QJsonObject toJson() const;
};

} // namespace ttt
