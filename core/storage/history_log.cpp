#include "storage/history_log.h"

#include "storage/game_json.h"

#include <QFile>
#include <QHash>
#include <QJsonDocument>

namespace ttt {

namespace {

QByteArray asLine(const QJsonObject& json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
}

/// Collects games, forgetting each one that a later entry withdraws.
class GameCollector {
public:
    void add(HistoryEntry entry)
    {
        if (entry.kind == HistoryEntry::Kind::Game) {
            m_indexOf[entry.id] = m_games.size();
            m_games.push_back(std::move(entry.record));
        } else if (entry.kind == HistoryEntry::Kind::Withdrawal && m_indexOf.contains(entry.id)) {
            m_games[m_indexOf.take(entry.id)] = {};
        }
    }

    std::vector<GameRecord> take()
    {
        std::erase_if(
            m_games, [](const GameRecord& record) { return !record.game.position().isTerminal(); });
        return std::move(m_games);
    }

private:
    std::vector<GameRecord> m_games;
    QHash<QUuid, std::size_t> m_indexOf;
};

} // namespace

QByteArray HistoryEntry::toLine() const
{
    if (kind == Kind::ScoreReset)
        return asLine({{"reset", pairing}});
    QJsonObject json = record.game.position().isTerminal() ? toJson(record) : QJsonObject();
    json[kind == Kind::Game ? "id" : "withdraw"] = id.toString(QUuid::WithoutBraces);
    return asLine(json);
}

std::optional<HistoryEntry> HistoryEntry::fromLine(const QByteArray& line)
{
    const QJsonObject json = QJsonDocument::fromJson(line).object();
    if (json["reset"].isString())
        return HistoryEntry{.kind = Kind::ScoreReset, .pairing = json["reset"].toString()};

    HistoryEntry entry{json.contains("withdraw") ? Kind::Withdrawal : Kind::Game};
    entry.id = QUuid::fromString(json[entry.kind == Kind::Game ? "id" : "withdraw"].toString());
    if (entry.id.isNull())
        return std::nullopt;
    if (entry.kind == Kind::Withdrawal && !json.contains("moves"))
        return entry;
    const auto record = recordFromJson(json);
    if (!record || !record->game.position().isTerminal())
        return std::nullopt;
    entry.record = *record;
    return entry;
}

QByteArray historyHeader(const QUuid& id)
{
    return asLine(inEnvelope({{"history", id.toString(QUuid::WithoutBraces)}}, historyFormat, 1));
}

Expected<QUuid, FileError> parseHistoryHeader(const QByteArray& line)
{
    const auto text = decodeText(line);
    if (!text)
        return text.error();
    const auto header = parseDocument(*text, historyFormat);
    if (!header)
        return header.error();
    const QUuid id = QUuid::fromString((*header)["history"].toString());
    if (id.isNull())
        return FileError{FileError::Kind::BadField, "history"};
    return id;
}

std::vector<HistoryEntry> entriesFrom(const QString& path, const QUuid& id)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return {};

    // The game is nearly always among the last few, so look at ever larger ends of the file.
    const QByteArray name = id.toByteArray(QUuid::WithoutBraces);
    for (qint64 length = 16'384;; length *= 16) {
        file.seek(std::max<qint64>(0, file.size() - length));
        const QByteArray end = file.readAll();
        const qsizetype found = end.lastIndexOf(name);
        const qsizetype lineBreak = found < 0 ? -1 : end.lastIndexOf('\n', found);
        if (lineBreak >= 0) {
            std::vector<HistoryEntry> entries;
            for (const QByteArray& line : end.sliced(lineBreak + 1).split('\n')) {
                if (const auto entry = HistoryEntry::fromLine(line))
                    entries.push_back(*entry);
            }
            return entries;
        }
        if (length >= file.size())
            return {};
    }
}

PastGames HistorySnapshot::read(const std::stop_token& stop, std::optional<qint64> lastBytes) const
{
    PastGames past;
    GameCollector collector;
    QFile file(path);
    if (size > 0 && file.open(QIODevice::ReadOnly)) {
        file.seek(std::max<qint64>(0, size - lastBytes.value_or(size)));
        file.readLine(); // the header, or the rest of a line
        while (file.pos() < size && !file.atEnd() && !stop.stop_requested()) {
            const QByteArray line = file.readLine();
            if (auto entry = HistoryEntry::fromLine(line))
                collector.add(std::move(*entry));
            else if (!line.trimmed().isEmpty())
                past.sawDamage = true;
        }
    }
    for (const HistoryEntry& entry : unwritten)
        collector.add(entry);
    past.games = collector.take();
    return past;
}

} // namespace ttt
