#include "storage/history_entry.h"

#include "storage/game_json.h"

#include <QJsonDocument>

namespace ttt {

namespace {

QByteArray asLine(const QJsonObject& json)
{
    return QJsonDocument(json).toJson(QJsonDocument::Compact) + '\n';
}

} // namespace

QByteArray HistoryEntry::toLine() const
{
    if (kind == Kind::ScoreReset)
        return asLine({{"reset", pairing}});
    QJsonObject json = record.game.isOver() ? toJson(record) : QJsonObject();
    json[kind == Kind::Game ? "id" : "withdraw"] = id.toString(QUuid::WithoutBraces);
    return asLine(json);
}

std::optional<HistoryEntry> HistoryEntry::fromLine(const QByteArray& line)
{
    const QJsonObject json = QJsonDocument::fromJson(line).object();
    if (json.isEmpty())
        return line.trimmed().isEmpty() ? std::optional(HistoryEntry{Kind::Unknown}) : std::nullopt;
    if (json[u"reset"].isString())
        return HistoryEntry{.kind = Kind::ScoreReset, .pairing = json[u"reset"].toString()};

    HistoryEntry entry{json.contains(u"withdraw") ? Kind::Withdrawal : Kind::Game};
    entry.id = QUuid::fromString(json[entry.kind == Kind::Game ? u"id" : u"withdraw"].toString());
    if (entry.id.isNull())
        return HistoryEntry{json.contains(u"history") ? Kind::Header : Kind::Unknown};
    const auto record = recordFromJson(json);
    if (record && record->game.isOver())
        entry.record = *record;
    if (entry.record.game.isOver() || entry.kind == Kind::Withdrawal)
        return entry;
    // Moves that break known rules are damage. Anything else may be beyond this release.
    const bool hasBadMoves =
        record || (record.error().notation && record.error().notation->moveNumber > 0);
    return hasBadMoves ? std::nullopt : std::optional(HistoryEntry{Kind::Unknown});
}

QByteArray HistoryHeader::toLine() const
{
    return asLine(
        inEnvelope({{"history", id.toString(QUuid::WithoutBraces)}}, historyFormat, version));
}

Expected<HistoryHeader, FileError> HistoryHeader::fromLine(const QByteArray& line)
{
    const auto text = decodeText(line);
    if (!text)
        return text.error();
    const auto json = parseDocument(*text, historyFormat);
    if (!json)
        return json.error();
    const QUuid id = QUuid::fromString((*json)["history"].toString());
    if (id.isNull())
        return FileError{FileError::Kind::BadField, "history"};
    return HistoryHeader{id, (*json)["version"].toInt()};
}

QByteArray toLines(const std::vector<HistoryEntry>& entries)
{
    QByteArray lines;
    for (const HistoryEntry& entry : entries)
        lines += entry.toLine();
    return lines;
}

int versionOf(const std::vector<HistoryEntry>& entries)
{
    int version = 1;
    for (const HistoryEntry& entry : entries)
        version = std::max(version, versionOf(entry.record));
    return version;
}

} // namespace ttt
