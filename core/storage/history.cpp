#include "storage/history.h"

#include <QFile>

#include <algorithm>

namespace ttt {

void HistoryIndex::add(const HistoryEntry& entry, qint64 place)
{
    using enum HistoryEntry::Kind;
    if (entry.kind == Game) {
        addGame(entry, place);
    } else if (entry.kind == Unfinished && !has(entry)) {
        m_gameWithId.insert(entry.id, static_cast<int>(m_games.size()));
        m_games.append({entry.id, place});
    } else if (entry.kind == Withdrawal && m_gameWithId.contains(entry.id)) {
        m_games[m_gameWithId.value(entry.id)].withdrawn = true;
    } else if (entry.kind == ScoreReset && m_pairingWithKey.contains(entry.pairing)) {
        IndexedPairing& pairing = m_pairings[m_pairingWithKey.value(entry.pairing)];
        pairing.scoreFrom = std::max(pairing.scoreFrom, pairing.lastRead + 1);
    } else if (entry.kind == Header) {
        for (IndexedPairing& pairing : m_pairings)
            pairing.lastRead = -1;
    }
}

void HistoryIndex::addGame(const HistoryEntry& entry, qint64 place)
{
    const GameRecord& record = entry.record;
    const int number = m_gameWithId.value(entry.id, m_games.size());
    if (number == m_games.size()) {
        const auto [key, first] = Pairing::of(record.game.rules(), record.lineup);
        const int pairing = m_pairingWithKey.value(key, m_pairings.size());
        if (pairing == m_pairings.size()) {
            m_pairingWithKey.insert(key, pairing);
            m_pairings.append({record.game.rules()});
        }
        m_pairings[pairing].lineup = record.lineup;

        const auto winner = record.game.result()->winner();
        const GameResult decided = winner == first ? GameResult::Win : GameResult::Loss;
        m_games.append(
            {entry.id, place, pairing, winner ? decided : GameResult::Draw, record.isUnaided()});
        m_gameWithId.insert(entry.id, number);
    }
    if (const auto pairing = m_games.at(number).pairing)
        m_pairings[*pairing].lastRead = number;
}

bool HistoryIndex::has(const HistoryEntry& entry) const
{
    const int number = m_gameWithId.value(entry.id, -1);
    return number >= 0 && (entry.holdsAGame() || m_games[number].withdrawn);
}

HistorySummary HistoryIndex::summary() const
{
    HistorySummary summary;
    std::vector<PairingStatistics> all;
    for (const IndexedPairing& indexed : m_pairings) {
        const Pairing pairing = Pairing::of(indexed.rules, indexed.lineup);
        all.push_back({pairing.key, indexed.rules, indexed.lineup, pairing.first});
    }
    std::vector<int> latestGame(m_pairings.size(), -1);
    for (int number = 0; number < m_games.size(); ++number) {
        const IndexedGame& game = m_games[number];
        if (game.withdrawn)
            continue;
        summary.latest = game.id;
        if (!game.pairing) {
            ++summary.unfinished;
            continue;
        }
        all[*game.pairing].add(game.id, game.result, game.unaided,
                               number >= m_pairings[*game.pairing].scoreFrom);
        latestGame[*game.pairing] = number;
    }

    std::erase(latestGame, -1);
    std::ranges::sort(latestGame, std::greater());
    for (const int number : latestGame)
        summary.pairings.push_back(all[*m_games[number].pairing]);
    return summary;
}

std::vector<qint64> HistoryIndex::latestPlaces(int skipped, int count,
                                               std::optional<HistoryEntry::Kind> kind) const
{
    using enum HistoryEntry::Kind;
    std::vector<qint64> places;
    for (auto game = m_games.rbegin(); game != m_games.rend() && std::ssize(places) < count;
         ++game) {
        if (game->withdrawn || (kind && kind != (game->pairing ? Game : Unfinished)))
            continue;
        if (skipped > 0)
            --skipped;
        else
            places.push_back(game->place);
    }
    return places;
}

History::History(const QDir& folder, StorageErrorHandler onError)
    : m_path(folder.filePath("history.jsonl")), m_onError(std::move(onError))
{
}

bool History::readSome()
{
    constexpr int linesAtATime = 500;
    QFile file(m_path);
    const qint64 size = file.size();
    if (size < m_read.size || !m_read.isUsable) // it may have been deleted or mended
        m_read = {};
    const auto giveUp = [&](StorageError::Kind cause, const QString& detail) {
        m_read = {.isComplete = true, .isUsable = false};
        m_onError({cause, m_path, detail});
        return false;
    };
    if (file.exists() && !file.open(QIODevice::ReadOnly))
        return giveUp(StorageError::Kind::CannotRead, file.errorString());
    if (file.isOpen() && m_read.size == 0) {
        const auto version = versionInHeader(file.readLine(maxDocumentBytes));
        if (!version && version.error().kind == FileError::Kind::NewerVersion)
            return giveUp(StorageError::Kind::NewerVersion, {});
        if (version)
            m_read = {.version = *version, .size = file.pos()};
    }
    for (int count = 0; count < linesAtATime && m_read.size < size; ++count) {
        const QByteArray line = file.seek(m_read.size) ? file.readLine() : QByteArray();
        if (line.isEmpty())
            return giveUp(StorageError::Kind::CannotRead, file.errorString());
        if (const auto entry = HistoryEntry::fromLine(line))
            m_read.index.add(*entry, m_read.size);
        else
            m_read.damage << m_read.size;
        m_read.size += line.size();
    }
    m_read.isComplete = m_read.size >= size;
    return !m_read.isComplete;
}

void History::readAll()
{
    while (readSome()) {
    }
}

Expected<int, FileError> History::addGamesFrom(const QString& path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return FileError{FileError::Kind::CannotRead, file.errorString()};
    if (const auto header = versionInHeader(file.readLine(maxDocumentBytes)); !header)
        return header.error();

    readAll();
    HistoryIndex known = index();
    int added = 0;
    for (QByteArray line; !(line = file.readLine(maxDocumentBytes)).isEmpty();) {
        const auto entry = HistoryEntry::fromLine(line);
        if (!entry || entry->id.isNull() || known.has(*entry))
            continue;
        known.add(*entry, 0);
        m_unwritten.push_back(*entry);
        added += entry->holdsAGame() ? 1 : 0;
    }
    return added;
}

void History::clear()
{
    readAll();
    m_unwritten.clear();
    m_isCleared = true;
    // Names are also in damaged copies, and in the cache that earlier releases kept.
    QDir folder = QFileInfo(m_path).dir();
    for (const QString& name :
         folder.entryList({"history.jsonl.damaged*", "scores.cache"}, QDir::Files))
        folder.remove(name);
}

std::vector<HistoryEntry> History::latest(int skipped, int count,
                                          std::optional<HistoryEntry::Kind> kind)
{
    readAll();
    std::vector<HistoryEntry> entries;
    QFile file(m_path);
    const bool isOpen = file.open(QIODevice::ReadOnly);
    for (const qint64 place : index().latestPlaces(skipped, count, kind)) {
        if (place < 0) {
            entries.push_back(m_unwritten.at(-1 - place));
        } else if (isOpen && file.seek(place)) {
            if (const auto entry = HistoryEntry::fromLine(file.readLine());
                entry && entry->holdsAGame())
                entries.push_back(*entry);
        }
    }
    return entries;
}

/// The file's index with the unwritten entries added, at the places -1, -2 and so on.
HistoryIndex History::index() const
{
    HistoryIndex index = m_isCleared ? HistoryIndex() : m_read.index;
    for (qint64 place = -1; const HistoryEntry& entry : m_unwritten)
        index.add(entry, place--);
    return index;
}

bool History::save(bool mayWithdraw)
{
    if (!m_read.isUsable || !m_read.isComplete)
        return true;
    if (!m_isCleared)
        dropWhatIsWritten();
    std::vector<HistoryEntry> now;
    std::vector<HistoryEntry> later;
    for (const HistoryEntry& entry : m_unwritten)
        (mayWithdraw || entry.kind != HistoryEntry::Kind::Withdrawal ? now : later)
            .push_back(entry);

    const bool needsRewriting = m_isCleared || !m_read.damage.isEmpty() ||
                                (!now.empty() && m_read.version != historyFormat.version);
    std::optional<WriteError> error = needsRewriting ? rewrite() : std::nullopt;
    if (!error && !now.empty())
        error = append(now);
    if (error)
        m_onError({StorageError::Kind::CannotWrite, m_path, error->reason});
    else
        m_unwritten = later;
    readAll();
    return !error && later.empty();
}

/// After a crash, entries can be waiting that were written already. A reset has no id to be known
/// by, but was written if an entry after it was.
void History::dropWhatIsWritten()
{
    bool laterOneIsWritten = false;
    for (auto entry = m_unwritten.end(); entry != m_unwritten.begin();) {
        --entry;
        const bool isWritten = m_read.index.has(*entry);
        laterOneIsWritten = laterOneIsWritten || isWritten;
        if (isWritten || (laterOneIsWritten && entry->id.isNull()))
            entry = m_unwritten.erase(entry);
    }
}

/// Replaces the file with one that has our header and no damaged line.
std::optional<WriteError> History::rewrite()
{
    const auto copyLines = [this](QIODevice& copy) {
        QFile file(m_path);
        if (copy.write(historyHeader()) < 0)
            return false;
        if (m_isCleared || m_read.size == 0)
            return true;
        if (!file.open(QIODevice::ReadOnly))
            return false;
        if (m_read.version > 0)
            file.readLine();
        while (!file.atEnd()) {
            const bool isKept = !m_read.damage.contains(file.pos());
            const QByteArray line = file.readLine();
            if (line.isEmpty() || (isKept && copy.write(line) != line.size()))
                return false;
        }
        return true;
    };
    const auto original = m_read.damage.isEmpty() || m_isCleared ? QString() : setAside(m_path);
    if (!original)
        return original.error();
    auto error = makeFolderFor(m_path);
    if (!error)
        error = replaceFile(m_path, copyLines);
    if (error) {
        if (!original->isEmpty())
            QFile::remove(*original);
        return error;
    }
    if (!original->isEmpty())
        m_onError({StorageError::Kind::Damaged, m_path, *original});
    m_read = {};
    m_isCleared = false;
    return std::nullopt;
}

std::optional<WriteError> History::append(const std::vector<HistoryEntry>& entries)
{
    QFile file(m_path);
    const bool endsLine =
        file.open(QIODevice::ReadOnly) && file.seek(file.size() - 1) && file.read(1) == "\n";
    return appendToFile(m_path, (endsLine ? "" : "\n") + toLines(entries));
}

} // namespace ttt
