#pragma once

// The file that saves reading a long history again at each start.

#include "storage/history_index.h"

namespace ttt {

/// The index of the first `size` bytes of a history.
struct CachedIndex {
    HistoryIndex index{};
    qint64 size = 0;
};

/// Empty unless the cache is whole, and those bytes are still exactly what they were.
std::optional<CachedIndex> loadCache(const QString& historyPath);
/// The cache can always be made again, so a failure is not worth a word.
void saveCache(const QString& historyPath, const CachedIndex& cached);

} // namespace ttt
