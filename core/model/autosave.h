#pragma once

#include "model/game_state.h"
#include "storage/json_store.h"

#include <QDir>
#include <QLockFile>
#include <QUuid>

#include <memory>

namespace ttt {

/// The file that one window's game is resumed from. Each open window claims its own, so none
/// overwrites another's game in progress.
class Autosave {
public:
    struct Content {
        GameState state{};
        QUuid historyId{}; ///< The game's entry in the history, if it has or just had one.
        /// The entry was about to be added or withdrawn, and that may not have happened.
        bool historyPending = false;
    };

    Autosave(const QDir& folder, const StorageErrorHandler& onError);

    std::optional<Content> load();
    void save(const Content& content);

private:
    QString claimFile(const QDir& folder);

    std::unique_ptr<QLockFile> m_lock;
    JsonStore m_store;
};

} // namespace ttt
