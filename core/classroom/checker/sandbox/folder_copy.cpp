#include "classroom/checker/sandbox/folder_copy.h"

#include <QDir>

namespace ttt::check {

bool isClutter(const QFileInfo& entry)
{
    const QString name = entry.fileName();
    return name.startsWith('.') || name == "__pycache__" || name == "__MACOSX" ||
           QFile::exists(entry.filePath() + "/pyvenv.cfg") ||
           QFile::exists(entry.filePath() + "/conda-meta");
}

bool copyFolder(const QString& source, const QString& target, const QString& needed)
{
    const auto copyOf = [&](const QString& path) {
        return target + '/' + QDir(source).relativeFilePath(path);
    };
    if (!QDir().mkpath(needed.isEmpty() ? target : QFileInfo(copyOf(needed)).path()) ||
        (!needed.isEmpty() && !QFile::copy(needed, copyOf(needed))))
        return false;
    qint64 bytes = 0;
    int files = 0;
    for (QStringList folders{source}; !folders.isEmpty();) {
        QFileInfoList entries = QDir(folders.takeFirst())
                                    .entryInfoList(QDir::Files | QDir::Dirs | QDir::Readable |
                                                       QDir::NoSymLinks | QDir::NoDotAndDotDot,
                                                   QDir::Size | QDir::Reversed);
        std::ranges::stable_partition(
            entries, [](const QFileInfo& entry) { return entry.suffix() == "py"; });
        for (const QFileInfo& entry : std::as_const(entries)) {
            const QString path = entry.filePath();
            if (isClutter(entry) || path == needed ||
                entry.size() > std::min(largestFileCopied, mostBytesCopied - bytes))
                continue;
            if (++files > mostFilesCopied)
                return true;
            if (!(entry.isDir() ? QDir().mkpath(copyOf(path)) : QFile::copy(path, copyOf(path))))
                return false;
            bytes += entry.size();
            if (entry.isDir())
                folders << path;
        }
    }
    return true;
}

} // namespace ttt::check
