#include "storage/safe_write.h"

#include <QFile>
#include <QSaveFile>
#include <QThread>

#ifdef Q_OS_WIN
#include <io.h>
#else
#include <unistd.h>
#endif

namespace ttt {

namespace {

/// Qt has no public way to wait until the disk itself has the data.
bool syncToDisk(const QFile& file)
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
    for (int triesLeft = 10;; --triesLeft) {
        // commit() alone would ignore a failed flush and replace the good file (QTBUG-132332).
        QSaveFile file(path);
        if (file.open(QIODevice::WriteOnly) && file.write(content) == content.size() &&
            file.flush() && file.commit())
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
    if (file.write(content) == content.size() && syncToDisk(file))
        return std::nullopt;

    // A short write sets no error of its own, but the one that follows it does.
    if (file.error() == QFile::NoError)
        file.write("\n");
    WriteError error{file.errorString()};
    file.resize(sizeBefore);
    return error;
}

Expected<QString, WriteError> setAside(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return WriteError{file.errorString()};
    QString copy = path + ".damaged";
    for (int number = 2; QFile::exists(copy); ++number)
        copy = path + ".damaged-" + QString::number(number);
    if (const auto error = replaceFile(copy, file.readAll()))
        return *error;
    return copy;
}

} // namespace ttt
