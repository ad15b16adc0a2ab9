#include "storage/archive.h"

#include <QJsonArray>
#include <QStandardPaths>

namespace ttt {

Folders Folders::standard()
{
    return {QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation),
            QStandardPaths::writableLocation(QStandardPaths::AppDataLocation)};
}

Archive::Archive(const Folders& folders, const StorageErrorHandler& handler)
    : settings(folders.config.filePath("settings.json"), settingsFormat, handler),
      practice(folders.data.filePath("practice.json"), practiceFormat, handler),
      resume(folders.data.filePath("resume.json"), resumeFormat, handler),
      history(folders.data, handler), dataFolder(folders.data), onError(handler)
{
}

bool Archive::save()
{
    // The resume file comes first, because a game may leave the history only once it is safe there.
    // It is saved again afterwards, without the entries that the history has taken.
    const bool gamesAreSafe = saveResume();
    const std::array saved{history.save(gamesAreSafe), saveResume(), settings.save(),
                           practice.save()};
    if (saved.front() && history.unwritten().empty())
        m_retired.removeIf([](const QString& path) { return QFile::remove(path); });
    return std::ranges::all_of(saved, std::identity());
}

bool Archive::saveResume()
{
    if (!m_games)
        return true;
    QJsonArray lines;
    for (const HistoryEntry& entry : history.unwritten())
        lines.append(QString::fromUtf8(entry.toLine().trimmed()));
    QJsonObject content = *m_games;
    if (!lines.isEmpty())
        content["unrecorded"] = lines;
    resume.set(content);
    return resume.save();
}

std::vector<HistoryEntry> unrecordedIn(const QJsonObject& resume)
{
    std::vector<HistoryEntry> entries;
    for (const auto& line : resume["unrecorded"].toArray()) {
        const auto entry = HistoryEntry::fromLine(line.toString().toUtf8());
        if (entry && (!entry->id.isNull() || entry->kind == HistoryEntry::Kind::ScoreReset))
            entries.push_back(*entry);
    }
    return entries;
}

int Archive::gamesAtRisk() const
{
    QSet<QUuid> games;
    for (const HistoryEntry& entry : history.unwritten()) {
        if (entry.holdsAGame())
            games.insert(entry.id);
        else
            games.remove(entry.id);
    }
    for (const HistoryEntry& entry : unrecordedIn(resume.onDisk()))
        games.remove(entry.id);
    return static_cast<int>(games.size());
}

std::optional<WriteError> Archive::rescueTo(const QString& path) const
{
    return replaceFile(path, historyHeader() + toLines(history.unwritten()));
}

} // namespace ttt
