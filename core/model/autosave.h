#pragma once

#include "model/game_state.h"
#include "model/settings.h"
#include "storage/archive.h"

namespace ttt {

/// What a window resumes with.
struct Autosave {
    GameState current{};
    std::vector<GameState> replaced{}; ///< The latest first.

    /// Also hands the history whatever it missed. A file that makes no sense is set aside.
    static std::optional<Autosave> load(Archive& archive, const Settings& settings);
    QJsonObject toJson() const;
};

} // namespace ttt
