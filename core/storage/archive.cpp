#include "storage/archive.h"

#include <QStandardPaths>

namespace ttt {

Folders Folders::standard()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation),
            QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)};
}

Archive::Archive(const Folders& folders, const StorageErrorHandler& onError)
    : settings(folders.config.filePath("settings.json"), settingsFormat, onError),
      practice(folders.data.filePath("practice.json"), practiceFormat, onError),
      resume(folders.data, onError), history(folders.data, onError)
{
}

bool Archive::save()
{
    // The game first. After a crash the other way round, it could be finished and counted again.
    resume.save(history.unwritten());
    const std::array saved{history.save(), resume.save(history.unwritten()), settings.save(),
                           practice.save()};
    return std::ranges::all_of(saved, std::identity());
}

int Archive::gamesAtRisk() const
{
    QSet<QUuid> games;
    for (const HistoryEntry& entry : history.unwritten()) {
        if (entry.kind == HistoryEntry::Kind::Game)
            games.insert(entry.id);
        else
            games.remove(entry.id);
    }
    for (const HistoryEntry& entry : resume.unrecorded())
        games.remove(entry.id);
    return static_cast<int>(games.size());
}

std::optional<WriteError> Archive::rescueTo(const QString& path) const
{
    const HistoryHeader header{.version = versionOf(history.unwritten())};
    return replaceFile(path, header.toLine() + toLines(history.unwritten()));
}

} // namespace ttt
