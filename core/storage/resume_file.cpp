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
    : m_folder(folder), m_onError(onError), m_store(claim(), resumeFormat, onError),
      m_writtenAt(QFileInfo(m_store.path()).lastModified())
{
}

QString ResumeFile::claim()
{
    m_folder.mkpath(".");
    QFileInfoList files = m_folder.entryInfoList({"resume.json", "resume-*.json"}, QDir::Files);
    std::ranges::sort(files, std::greater(), urgencyOf);
    for (int tried = 0;; ++tried) {
        const QString name = tried < files.size() ? files[tried].completeBaseName()
                                                  : resumeName(tried - files.size() + 1);
        m_lock = takeUnlessHeld(m_folder, name);
        if (m_lock)
            return m_folder.filePath(name + ".json");
    }
}

/// A window that started on a full disk has no lock. It takes one before it writes, and moves to a
/// new file if another window has used this one meanwhile. False while no lock can be made.
bool ResumeFile::ensureLocked()
{
    if (m_lock->isLocked())
        return true;
    const QFileInfo file(m_store.path());
    std::unique_ptr<QLockFile> lock;
    if (file.lastModified() == m_writtenAt)
        lock = takeUnlessHeld(m_folder, file.completeBaseName());
    QString path = file.filePath();
    for (int window = 1; !lock; ++window) {
        path = m_folder.filePath(resumeName(window) + ".json");
        if (!QFileInfo::exists(path))
            lock = takeUnlessHeld(m_folder, resumeName(window));
    }
    if (!lock->isLocked()) {
        const bool isForbidden = lock->error() == QLockFile::PermissionError;
        const WriteError error = makeFolderFor(path).value_or(
            WriteError{isForbidden ? qt_error_string(EACCES) : QString()});
        m_onError({StorageError::Kind::CannotWrite, path, error.reason});
        return false;
    }
    m_lock = std::move(lock);
    if (path != file.filePath())
        m_store = JsonStore(path, resumeFormat, m_onError);
    return true;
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
    if (!ensureLocked())
        return false;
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
