#include "app/gui/single_copy.h"

#include "storage/safe_write.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDeadlineTimer>
#include <QStandardPaths>

#ifdef Q_OS_WIN
#include <windows.h>
#endif

namespace ttt {

namespace {

QDir folderFor(const QDir& data)
{
#ifdef Q_OS_WIN
    const auto location = QStandardPaths::TempLocation; // its runtime folder is the home folder
#else
    const auto location = QStandardPaths::RuntimeLocation;
#endif
    const QByteArray name =
        QCryptographicHash::hash(data.absolutePath().toUtf8(), QCryptographicHash::Sha256);
    return QStandardPaths::writableLocation(location) + "/tictactoe-" + name.toHex().left(16);
}

/// False only if a running process holds the lock. On a full disk none can be made.
bool takeUnlessHeld(QLockFile& lock)
{
    constexpr int millisecondsATry = 50;
    lock.setStaleLockTime(0);
    // Removal succeeds only if no running process holds the lock, whatever a killed one left in it.
    return makeFolderFor(lock.fileName()) || lock.tryLock(millisecondsATry) ||
           lock.error() != QLockFile::LockFailedError ||
           (lock.removeStaleLockFile() && lock.tryLock(0));
}

} // namespace

SingleCopy::SingleCopy(const QDir& data)
    : m_folder(folderFor(data)), m_lock(m_folder.filePath("lock")),
      m_dataLock(data.filePath("resume.lock"))
{
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, this, &SingleCopy::takeRequests);
}

SingleCopy::Claim SingleCopy::claim(const QString& file)
{
    if (takeUnlessHeld(m_lock))
        return claimData();

#ifdef Q_OS_WIN
    AllowSetForegroundWindow(ASFW_ANY);
#endif
    const QString request =
        m_folder.filePath(QString::number(QCoreApplication::applicationPid()) + ".request");
    if (replaceFile(request,
                    file.isEmpty() ? QByteArray() : QFileInfo(file).absoluteFilePath().toUtf8()))
        return Claim::NoAnswer;
    const QDeadlineTimer deadline(std::chrono::seconds(20));
    while (QFile::exists(request)) {
        const bool isOurs = takeUnlessHeld(m_lock);
        if ((isOurs || deadline.hasExpired()) && QFile::remove(request))
            return isOurs ? claimData() : Claim::NoAnswer;
    }
    return Claim::HandedOver;
}

SingleCopy::Claim SingleCopy::claimData()
{
    // In a read-only folder a killed copy's lock cannot be removed, and nothing can be overwritten.
    const bool isReadOnly = !QFileInfo(QFileInfo(dataLockPath()).path()).isWritable();
    return takeUnlessHeld(m_dataLock) || isReadOnly ? Claim::Ours : Claim::Elsewhere;
}

void SingleCopy::listen()
{
    m_watcher.addPath(m_folder.path());
    takeRequests();
}

void SingleCopy::takeRequests()
{
    for (const QFileInfo& found : QDir(m_folder.path()).entryInfoList({"*.request"}, QDir::Files)) {
        QFile request(found.filePath());
        const QByteArray file =
            request.open(QIODevice::ReadOnly) ? request.readAll() : QByteArray();
        if (request.remove())
            emit requested(QString::fromUtf8(file));
    }
}

} // namespace ttt
