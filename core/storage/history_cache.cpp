#include "storage/history_cache.h"

#include "storage/safe_write.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>

namespace ttt {

namespace {

QString cachePathFor(const QString& historyPath)
{
    return QFileInfo(historyPath).dir().filePath("scores.cache");
}

/// QDataStream's encoding follows Qt's version.
QByteArray cacheHeading()
{
    return QByteArray(cacheFormat.name) + ' ' + QByteArray::number(cacheFormat.newestVersion) +
           " Qt " QT_VERSION_STR "\n";
}

/// Of the first `size` bytes of the history and the cache's own `content`, so that a change to
/// either is noticed.
QByteArray checksumOf(const QString& historyPath, qint64 size, const QByteArray& content)
{
    constexpr qint64 blockSize = 1 << 20;
    QCryptographicHash hash(QCryptographicHash::Md5);
    QFile file(historyPath);
    if (file.open(QIODevice::ReadOnly)) {
        for (qint64 left = std::min(size, file.size()); left > 0; left -= blockSize)
            hash.addData(file.read(std::min(left, blockSize)));
    }
    hash.addData(content);
    return hash.result().toHex() + '\n';
}

} // namespace

std::optional<CachedIndex> loadCache(const QString& historyPath)
{
    constexpr qint64 longestLine = 100;
    QFile file(cachePathFor(historyPath));
    if (!file.open(QIODevice::ReadOnly) || file.readLine(longestLine) != cacheHeading())
        return std::nullopt;
    const QByteArray checksum = file.readLine(longestLine);
    const QByteArray content = file.readAll();
    QDataStream stream(content);
    qint64 size = 0;
    stream >> size;
    if (checksum != checksumOf(historyPath, size, content))
        return std::nullopt;
    return CachedIndex{HistoryIndex::read(stream), size};
}

void saveCache(const QString& historyPath, const CachedIndex& cached)
{
    QByteArray content;
    QDataStream stream(&content, QIODevice::WriteOnly);
    stream << cached.size;
    cached.index.write(stream);
    content.prepend(cacheHeading() + checksumOf(historyPath, cached.size, content));
    static_cast<void>(replaceFile(cachePathFor(historyPath), content));
}

} // namespace ttt
