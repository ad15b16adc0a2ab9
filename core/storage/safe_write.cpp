#include "storage/safe_write.h"

#include <QFile>
#include <QFileInfo>
#include <QSaveFile>
#include <QThread>

#include <cerrno>
#include <filesystem>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace ttt {

namespace {

/// Qt has no public way to wait until the disk itself has the data.
bool syncToDisk(const QFileDevice& file)
{
#ifdef Q_OS_WIN
    return _commit(file.handle()) == 0;
#else
    return fsync(file.handle()) == 0;
#endif
}

} // namespace

std::optional<WriteError> replaceFile(const QString& path, const QByteArray& content)
{
    return replaceFile(path,
                       [&](QIODevice& file) { return file.write(content) == content.size(); });
}

std::optional<WriteError> replaceFile(const QString& path,
                                      const std::function<bool(QIODevice&)>& write)
{
    for (int triesLeft = 10;; --triesLeft) {
        // commit() alone would replace the good file after a failed flush (QTBUG-132332) or sync.
        QSaveFile file(path);
        if (!file.open(QIODevice::WriteOnly) || !write(file) || !file.flush())
            return WriteError{file.errorString()};
        if (!syncToDisk(file))
            return WriteError{qt_error_string(errno)};
        if (file.commit())
            return std::nullopt;
        // Windows refuses to replace a file while another process has it open, however briefly.
        if (file.error() != QFile::RenameError || triesLeft == 0)
            return WriteError{file.errorString()};
        QThread::msleep(10);
    }
}

std::optional<WriteError> appendToFile(const QString& path, const QByteArray& content)
{
    QFile file(path);
    if (!file.open(QIODevice::Append | QIODevice::Unbuffered))
        return WriteError{file.errorString()};
    const qint64 sizeBefore = file.size();
    WriteError error;
    if (file.write(content) != content.size()) {
        // A short write sets no error of its own, but the one that follows it does.
        if (file.error() == QFile::NoError)
            file.write("\n");
        error.reason = file.errorString();
    } else if (syncToDisk(file)) {
        return std::nullopt;
    } else {
        error.reason = qt_error_string(errno);
    }
    file.resize(sizeBefore);
    return error;
}

std::optional<WriteError> makeFolderFor(const QString& path)
{
    std::error_code failure; // QDir::mkpath() does not say why it fails
    std::filesystem::create_directories(QFileInfo(path).filesystemPath(), failure);
    if (failure)
        return WriteError{QString::fromLocal8Bit(failure.message().c_str())};
    return std::nullopt;
}

Expected<QString, WriteError> setAside(const QString& path)
{
    QString copy = path + ".damaged";
    for (int number = 2; QFile::exists(copy); ++number)
        copy = path + ".damaged-" + QString::number(number);
    QFile file(path);
    if (!file.copy(copy))
        return WriteError{file.errorString()};
    return copy;
}

} // namespace ttt
