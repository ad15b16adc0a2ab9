#include "storage/history.h"

#include <algorithm>

namespace ttt {

History::History(const QDir& folder, const StorageErrorHandler& onError)
    : m_path(folder.filePath("history.jsonl")), m_onError(onError), m_reader(m_path, onError)
{
}

void History::add(HistoryEntry entry)
{
    if (entry.kind == HistoryEntry::Kind::Withdrawal &&
        m_reader.state() == HistoryReader::State::UpToDate && !index().isOnScore(entry.id))
        entry.record = {};
    m_unwritten.push_back(std::move(entry));
}

Expected<int, FileError> History::addGamesFrom(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return FileError{FileError::Kind::CannotRead, file.errorString()};
    if (const auto header = HistoryHeader::fromLine(file.readLine(maxDocumentBytes)); !header)
        return header.error();

    HistoryIndex known = index();
    int added = 0;
    for (QByteArray line; !(line = file.readLine(maxDocumentBytes)).isEmpty();) {
        const auto entry = HistoryEntry::fromLine(line);
        if (!entry || entry->id.isNull() || known.has(*entry))
            continue;
        known.add(*entry, 0);
        m_unwritten.push_back(*entry);
        added += entry->kind == HistoryEntry::Kind::Game ? 1 : 0;
    }
    return added;
}

void History::clear()
{
    m_unwritten.clear();
    m_isCleared = true;
    // Names are also in damaged copies, and in the cache that earlier releases kept.
    QDir folder = QFileInfo(m_path).dir();
    for (const QString& name :
         folder.entryList({"history.jsonl.damaged*", "scores.cache"}, QDir::Files))
        folder.remove(name);
}

std::vector<GameRecord> History::latestGames(const QString& pairingKey, int skipped,
                                             int count) const
{
    std::vector<GameRecord> games;
    QFile file(m_path);
    const bool isOpen = file.open(QIODevice::ReadOnly);
    for (const qint64 place : index().latestPlaces(pairingKey, skipped, count)) {
        if (place < 0) {
            games.push_back(m_unwritten.at(-1 - place).record);
        } else if (isOpen && file.seek(place)) {
            const auto entry = HistoryEntry::fromLine(file.readLine());
            if (entry && entry->record.game.isOver())
                games.push_back(entry->record);
        }
    }
    return games;
}

/// The file's, with what is waiting. Those entries have the places -1, -2 and so on.
HistoryIndex History::index() const
{
    HistoryIndex index = m_isCleared ? HistoryIndex() : m_reader.index();
    for (qint64 place = -1; const HistoryEntry& entry : m_unwritten)
        index.add(entry, place--);
    return index;
}

bool History::needsMending() const
{
    return m_reader.state() == HistoryReader::State::UpToDate && !m_reader.damage().isEmpty();
}

bool History::save()
{
    constexpr int lockOutsWorthTelling = 5;
    if (m_unwritten.empty() && !m_isCleared && !needsMending())
        return true;

    const FileLock lock(m_path);
    std::optional<WriteError> error = lock.error();
    if (lock.isHeld()) {
        m_timesLockedOut = 0;
        if (m_reader.readSome() == HistoryReader::State::Unusable)
            return true;
        error = write();
        m_reader.readSome();
    } else if (!error) {
        ++m_timesLockedOut;
        if (m_timesLockedOut >= lockOutsWorthTelling)
            error = WriteError();
    }
    if (error)
        m_onError({StorageError::Kind::CannotWrite, m_path, error->reason});
    return lock.isHeld() && !error;
}

/// The lock is held, and the reader has just looked at the file.
std::optional<WriteError> History::write()
{
    if (m_isCleared || !QFile::exists(m_path)) {
        const HistoryHeader header{.version = versionOf(m_unwritten)};
        auto error = replaceFile(m_path, header.toLine() + toLines(m_unwritten));
        if (!error) {
            m_isCleared = false;
            m_unwritten.clear();
        }
        return error;
    }

    dropWhatIsWritten();
    // With its header gone, the file might hold entries of any version.
    const int versionNow =
        m_reader.header() ? m_reader.header()->version : historyFormat.newestVersion;
    const int version = std::max(versionNow, versionOf(m_unwritten));
    if (needsMending()) {
        const auto copy = setAside(m_path);
        if (!copy)
            return copy.error();
        if (auto error = rewrite(version, m_reader.damage())) {
            QFile::remove(*copy);
            return error;
        }
        m_onError({StorageError::Kind::Damaged, m_path, *copy});
    } else if (version > versionNow || !m_reader.header()) {
        if (auto error = rewrite(version, {}))
            return error;
    }
    return appendUnwritten();
}

/// After a crash, entries can be waiting that were written already. A reset has no id to be known
/// by, but was written if an entry after it was.
void History::dropWhatIsWritten()
{
    bool laterOneIsWritten = false;
    for (auto entry = m_unwritten.end(); entry != m_unwritten.begin();) {
        --entry;
        const bool isWritten = m_reader.index().has(*entry);
        laterOneIsWritten = laterOneIsWritten || isWritten;
        if (isWritten || (laterOneIsWritten && entry->id.isNull()))
            entry = m_unwritten.erase(entry);
    }
}

/// Replaces the file with one that has a new header, and lacks the lines that begin at `dropped`.
std::optional<WriteError> History::rewrite(int version, const QSet<qint64>& dropped)
{
    return replaceFile(m_path, [&](QIODevice& copy) {
        QFile file(m_path);
        if (!file.open(QIODevice::ReadOnly) ||
            copy.write(HistoryHeader{.version = version}.toLine()) < 0)
            return false;
        if (m_reader.header())
            file.readLine();
        while (!file.atEnd()) {
            const bool isKept = !dropped.contains(file.pos());
            const QByteArray line = file.readLine();
            if (line.isEmpty() || (isKept && copy.write(line) != line.size()))
                return false;
        }
        return true;
    });
}

std::optional<WriteError> History::appendUnwritten()
{
    if (m_unwritten.empty())
        return std::nullopt;
    QFile file(m_path);
    const bool endsLine =
        file.open(QIODevice::ReadOnly) && file.seek(file.size() - 1) && file.read(1) == "\n";
    auto error = appendToFile(m_path, (endsLine ? "" : "\n") + toLines(m_unwritten));
    if (!error)
        m_unwritten.clear();
    return error;
}

} // namespace ttt
