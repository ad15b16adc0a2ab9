#include "storage/resume_file.h"

#include <QJsonArray>
#include <QJsonDocument>

#include <algorithm>

namespace ttt {

namespace {

QString resumeName(int window)
{
    return window == 1 ? "resume" : "resume-" + QString::number(window);
}

/// Null if a running process holds it.
std::unique_ptr<QLockFile> takeUnlessHeld(const QDir& folder, const QString& name)
{
    auto lock = std::make_unique<QLockFile>(folder.filePath(name + ".lock"));
    lock->setStaleLockTime(0);
    // Removal succeeds only if no running process holds the lock. Where no lock can be made at
    // all, the disk is full or read-only, and the game should still be resumed.
    const bool isFree = lock->tryLock() || (lock->removeStaleLockFile() && lock->tryLock()) ||
                        lock->error() != QLockFile::LockFailedError ||
                        !QFileInfo(folder.path()).isWritable();
    return isFree ? std::move(lock) : nullptr;
}

/// Greater for the file that should be resumed sooner.
auto urgencyOf(const QFileInfo& file)
{
    const auto bytes = readSmallFile(file.filePath());
    const QJsonObject json = bytes ? QJsonDocument::fromJson(*bytes).object() : QJsonObject();
    return std::tuple(json.contains("unrecorded"), !json["moves"].toString().isEmpty(),
                      file.lastModified());
}

} // namespace

ResumeFile::ResumeFile(const QDir& folder, const StorageErrorHandler& onError)
    : m_store(claim(folder), resumeFormat, onError)
{
}

QString ResumeFile::claim(const QDir& folder)
{
    folder.mkpath(".");
    QFileInfoList files = folder.entryInfoList({"resume.json", "resume-*.json"}, QDir::Files);
    std::ranges::sort(files, std::greater(), urgencyOf);
    for (int tried = 0;; ++tried) {
        const QString name = tried < files.size() ? files[tried].completeBaseName()
                                                  : resumeName(tried - files.size() + 1);
        m_lock = takeUnlessHeld(folder, name);
        if (m_lock)
            return folder.filePath(name + ".json");
    }
}

std::vector<HistoryEntry> ResumeFile::unrecorded() const
{
    std::vector<HistoryEntry> entries;
    for (const auto& line : m_store.onDisk()["unrecorded"].toArray()) {
        const auto entry = HistoryEntry::fromLine(line.toString().toUtf8());
        if (entry && (!entry->id.isNull() || entry->kind == HistoryEntry::Kind::ScoreReset))
            entries.push_back(*entry);
    }
    return entries;
}

bool ResumeFile::save(const std::vector<HistoryEntry>& unrecorded)
{
    if (!m_game)
        return true;
    QJsonArray lines;
    qsizetype room = maxDocumentBytes / 2;
    for (const HistoryEntry& entry : unrecorded) {
        const QByteArray line = entry.toLine().trimmed();
        room -= line.size();
        if (room < 0)
            break;
        lines.append(QString::fromUtf8(line));
    }
    QJsonObject content = *m_game;
    if (!lines.isEmpty())
        content["unrecorded"] = lines;
    return m_store.write(content);
}

} // namespace ttt
