#pragma once

#include "model/game_state.h"
#include "storage/archive.h"

namespace ttt {

/// What a window resumes with.
struct Autosave {
    GameState current{};
    std::optional<GameState> previous{}; ///< The unfinished game that it replaced.

    /// Also hands the history whatever it missed. A file that makes no sense is set aside.
    static std::optional<Autosave> load(Archive& archive);
    QJsonObject toJson() const;
};

} // namespace ttt
