#include "storage/history.h"

#include <QJsonDocument>
#include <QLockFile>

#include <algorithm>

namespace ttt {

namespace {

constexpr auto lockName = "history.lock";
constexpr auto cacheName = "scores.cache";
/// How far the log may run ahead of the cache: some thirty games.
constexpr qint64 maxUncachedBytes = 8'192;

void applyTo(Scoreboard& scores, const HistoryEntry& entry)
{
    if (entry.kind == HistoryEntry::Kind::ScoreReset)
        scores.reset(entry.pairing);
    else if (entry.record.game.position().isTerminal())
        scores.count(entry.record, entry.kind == HistoryEntry::Kind::Game ? 1 : -1);
}

bool endsLineAt(QFile& file, qint64 size)
{
    return file.seek(size - 1) && file.read(1) == "\n";
}

} // namespace

History::History(const QDir& folder, StorageErrorHandler onError)
    : m_folder(folder), m_logPath(folder.filePath("history.jsonl")), m_onError(std::move(onError))
{
    loadCache();
}

void History::synchronise()
{
    if (m_unwritten.empty() && !QFile::exists(m_logPath)) {
        m_read = {};
        return;
    }
    QLockFile lock(m_folder.filePath(lockName));
    const bool locked = acquire(lock);
    const LogState state = readNewEntries();
    if (!locked || state == LogState::Unusable || (state == LogState::Damaged && !salvage()) ||
        (state == LogState::Missing && !startLog()))
        return;

    QByteArray lines;
    for (const HistoryEntry& entry : m_unwritten)
        lines += entry.toLine();
    if (!lines.isEmpty() && succeeded(appendToFile(m_logPath, lines))) {
        m_unwritten.clear();
        readNewEntries();
    }
    if (m_read.size - m_cachedSize > maxUncachedBytes)
        saveCache();
}

void History::record(const QUuid& id, const GameRecord& record)
{
    m_unwritten.push_back({HistoryEntry::Kind::Game, id, record});
    synchronise();
}

void History::withdraw(const QUuid& id)
{
    const std::vector<HistoryEntry> entries = entriesFromGame(id);
    if (entries.empty())
        return;
    const GameRecord& record = entries.front().record;
    const QString pairing = Pairing::of(record.game.rules(), record.lineup).key;
    const bool resetSince = std::ranges::any_of(
        entries, [&](const HistoryEntry& entry) { return entry.pairing == pairing; });
    m_unwritten.push_back({HistoryEntry::Kind::Withdrawal, id, resetSince ? GameRecord() : record});
    synchronise();
}

bool History::contains(const QUuid& id) const
{
    return !entriesFromGame(id).empty();
}

bool History::isWaitingToWrite(const QUuid& id) const
{
    return !id.isNull() && std::ranges::count(m_unwritten, id, &HistoryEntry::id) > 0;
}

void History::resetScore(const Pairing& pairing)
{
    m_unwritten.push_back({.kind = HistoryEntry::Kind::ScoreReset, .pairing = pairing.key});
    synchronise();
}

void History::clear()
{
    m_unwritten.clear();
    QLockFile lock(m_folder.filePath(lockName));
    if (acquire(lock) && readNewEntries() != LogState::Unusable && startLog())
        saveCache();
}

void History::repair()
{
    m_read = {};
    synchronise();
}

Score History::score(const Pairing& pairing) const
{
    Scoreboard scores = m_read.scores;
    for (const HistoryEntry& entry : m_unwritten)
        applyTo(scores, entry);
    return scores.score(pairing);
}

History::LogState History::readNewEntries()
{
    QFile file(m_logPath);
    if (!file.exists()) {
        m_read = {};
        return LogState::Missing;
    }
    if (!file.open(QIODevice::ReadOnly)) {
        m_onError({StorageError::Kind::CannotRead, m_logPath, file.errorString()});
        return LogState::Unusable;
    }
    const QByteArray header = file.readLine();
    const auto historyId = parseHistoryHeader(header);
    if (!historyId && historyId.error().kind == FileError::Kind::NewerVersion) {
        m_read = {};
        m_onError({StorageError::Kind::NewerVersion, m_logPath});
        return LogState::Unusable;
    }
    if (!historyId || *historyId != m_read.historyId || !endsLineAt(file, m_read.size)) {
        m_read = {historyId ? *historyId : QUuid(), header.size()};
        m_cachedSize = 0;
    }

    bool sound = historyId && endsLineAt(file, file.size());
    file.seek(m_read.size);
    Reading reading = m_read;
    while (!file.atEnd()) {
        const QByteArray line = file.readLine();
        if (line.isEmpty()) {
            m_onError({StorageError::Kind::CannotRead, m_logPath, file.errorString()});
            return LogState::Unusable;
        }
        if (const auto entry = HistoryEntry::fromLine(line))
            applyTo(reading.scores, *entry);
        else if (!line.trimmed().isEmpty())
            sound = false;
        reading.size += line.size();
    }
    m_read = reading;
    return sound ? LogState::Sound : LogState::Damaged;
}

/// The game's entry and all that follow it, written or not. None if it is absent or withdrawn.
std::vector<HistoryEntry> History::entriesFromGame(const QUuid& id) const
{

    std::vector<HistoryEntry> entries;
    if (!id.isNull() && !isWaitingToWrite(id))
        entries = entriesFrom(m_logPath, id);
    entries.insert(entries.end(), m_unwritten.begin(), m_unwritten.end());

    for (auto entry = entries.end(); entry != entries.begin();) {
        if ((--entry)->id == id)
            return {entry->kind == HistoryEntry::Kind::Game ? entry : entries.end(), entries.end()};
    }
    return {};
}

bool History::acquire(QLockFile& lock)
{
    // The short stale time frees the empty lock file of a process killed while making it. A live
    // holder is safe however long it takes, since Qt also holds a native lock on the file.
    m_folder.mkpath(".");
    lock.setStaleLockTime(1'000);
    if (lock.tryLock(3'000))
        return true;
    m_onError({StorageError::Kind::CannotWrite, m_logPath});
    return false;
}

bool History::succeeded(const std::optional<WriteError>& error)
{
    if (error)
        m_onError({StorageError::Kind::CannotWrite, m_logPath, error->reason});
    return !error;
}

bool History::startLog(const QByteArray& lines)
{
    return succeeded(replaceFile(m_logPath, historyHeader(QUuid::createUuid()) + lines)) &&
           readNewEntries() == LogState::Sound;
}

bool History::salvage()
{
    const auto copy = setAside(m_logPath);
    if (!copy)
        return succeeded(copy.error());
    QFile damaged(*copy);
    if (!damaged.open(QIODevice::ReadOnly))
        return succeeded(WriteError{damaged.errorString()});

    QByteArray readable;
    for (const QByteArray& line : damaged.readAll().split('\n')) {
        if (HistoryEntry::fromLine(line))
            readable += line + '\n';
    }
    m_onError({StorageError::Kind::Damaged, m_logPath, *copy});
    return startLog(readable);
}

// The cache can always be made again from the log, so trouble with it is not worth a word.

void History::loadCache()
{
    const auto bytes = readSmallFile(m_folder.filePath(cacheName));
    const QJsonObject cache = bytes ? QJsonDocument::fromJson(*bytes).object() : QJsonObject();
    const auto scores = Scoreboard::fromJson(cache["scores"]);
    if (!scores || cache["version"] != 1 || cache["size"].toInteger() <= 0)
        return;
    m_read = {QUuid::fromString(cache["history"].toString()), cache["size"].toInteger(), *scores};
    m_cachedSize = m_read.size;
}

void History::saveCache()
{
    const QJsonObject cache{{"version", 1},
                            {"history", m_read.historyId.toString(QUuid::WithoutBraces)},
                            {"size", m_read.size},
                            {"scores", m_read.scores.toJson()}};
    if (!replaceFile(m_folder.filePath(cacheName), QJsonDocument(cache).toJson()))
        m_cachedSize = m_read.size;
}

} // namespace ttt
