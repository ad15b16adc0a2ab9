#include "storage/history_entry.h"

#include "formats/game_json.h"
#include "formats/typed_text.h"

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
    const QString idText = id.toString(QUuid::WithoutBraces);
    if (kind == Kind::ScoreReset)
        return asLine({{"reset", pairing}});
    if (kind == Kind::Withdrawal)
        return asLine({{"withdraw", idText}});
    QJsonObject json = toJson(record);
    for (auto field = details.begin(); field != details.end(); ++field)
        json[field.key()] = field.value();
    json[kind == Kind::Game ? "id" : "unfinished"] = idText;
    return asLine(json);
}

std::optional<HistoryEntry> HistoryEntry::fromLine(const QByteArray& line)
{
    const QJsonObject json = QJsonDocument::fromJson(line).object();
    if (json.isEmpty())
        return line.trimmed().isEmpty() ? std::optional(HistoryEntry{Kind::Unknown}) : std::nullopt;
    if (json[u"reset"].isString())
        return HistoryEntry{.kind = Kind::ScoreReset, .pairing = json[u"reset"].toString()};
    if (const auto id = QUuid::fromString(json[u"withdraw"].toString()); !id.isNull())
        return HistoryEntry{Kind::Withdrawal, id};

    const Kind kind = json.contains(u"unfinished") ? Kind::Unfinished : Kind::Game;
    const auto id = QUuid::fromString(json[kind == Kind::Game ? u"id" : u"unfinished"].toString());
    if (id.isNull())
        return HistoryEntry{json.contains(u"history") ? Kind::Header : Kind::Unknown};
    const auto record = recordFromJson(json);
    if (record && (record->game.isOver() || kind == Kind::Unfinished))
        return HistoryEntry{kind, id, *record, json};
    // Moves that break known rules are damage. Anything else may be beyond this release.
    const bool hasBadMoves =
        record || (record.error().notation && record.error().notation->moveNumber > 0);
    return hasBadMoves ? std::nullopt : std::optional(HistoryEntry{Kind::Unknown});
}

QByteArray historyHeader()
{
    return asLine(inEnvelope({{"history", QUuid::createUuid().toString(QUuid::WithoutBraces)}},
                             historyFormat));
}

Expected<int, FileError> versionInHeader(const QByteArray& line)
{
    const auto json = parseDocument(decodeText(line), historyFormat);
    if (!json)
        return json.error();
    return (*json)["version"].toInt();
}

QByteArray toLines(const std::vector<HistoryEntry>& entries)
{
    QByteArray lines;
    for (const HistoryEntry& entry : entries)
        lines += entry.toLine();
    return lines;
}

} // namespace ttt
