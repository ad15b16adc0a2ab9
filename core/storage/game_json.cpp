#include "storage/game_json.h"

#include <QJsonArray>

namespace ttt {

namespace {

constexpr auto helpFields = std::to_array<std::pair<const char*, bool Help::*>>(
    {{"undo", &Help::undo}, {"hints", &Help::hints}, {"players_changed", &Help::playersChanged}});

QString sideField(Mark mark)
{
    return mark == Mark::X ? "x" : "o";
}

FileError badField(const QString& name)
{
    return {FileError::Kind::BadField, name};
}

FileError badGame(const NotationError& error)
{
    return {FileError::Kind::BadGame, {}, error};
}

bool isAbsent(const QJsonValue& value)
{
    return value.isUndefined() || value.isNull();
}

bool isAbsentOr(QJsonValue::Type type, const QJsonValue& value)
{
    return isAbsent(value) || value.type() == type;
}

QJsonObject playerToJson(const Player& player)
{
    QJsonObject json{{"type", player.isHuman() ? "human" : "computer"}};
    if (!player.isHuman() || player.level != Player().level)
        json["level"] = QString::fromStdString(std::string(keyOf(player.level)));
    if (!player.name.isEmpty())
        json["name"] = player.name;
    return json;
}

Expected<Player, FileError> playerFromJson(const QJsonValue& json, const QString& path)
{
    Player player;
    const QString type = keyword(json["type"]);
    if (type != "human" && type != "computer")
        return badField(path + ".type");
    player.kind = type == "human" ? PlayerKind::Human : PlayerKind::Computer;

    if (!isAbsent(json["level"])) {
        const auto level = levelFromKey(keyword(json["level"]).toStdString());
        if (!level)
            return badField(path + ".level");
        player.level = *level;
    }
    if (!isAbsentOr(QJsonValue::String, json["name"]))
        return badField(path + ".name");
    player.name = json["name"].toString().simplified();
    return player;
}

/// The moves are one text, or a list of texts.
std::optional<QString> moveText(const QJsonValue& json)
{
    if (json.isString())
        return json.toString();
    if (!json.isArray())
        return std::nullopt;
    QString text;
    for (const auto& move : json.toArray()) {
        if (!move.isString())
            return std::nullopt;
        text += move.toString() + ' ';
    }
    return text;
}

Expected<Game, FileError> gameFromJson(const QJsonObject& json)
{
    const auto rules = rulesFromJson(json["rules"]);
    if (!rules)
        return rules.error();

    Position start(*rules);
    if (!isAbsentOr(QJsonValue::String, json["start"]))
        return badField("start");
    if (json["start"].isString()) {
        const auto position =
            parsePosition(json["start"].toString().toStdString(), RuleChoices::exactly(*rules));
        if (!position)
            return badGame(position.error());
        start = *position;
    }

    const auto moves = moveText(json["moves"]);
    if (!moves)
        return badField("moves");
    const auto game = parseMoves(moves->toStdString(), start);
    if (!game)
        return badGame(game.error());
    return *game;
}

} // namespace

QJsonObject toJson(const Rules& rules)
{
    return {{"width", rules.width},
            {"height", rules.height},
            {"line", rules.lineLength},
            {"misere", rules.misere}};
}

QJsonObject toJson(const Lineup& lineup)
{
    QJsonObject json;
    for (const Mark mark : bothMarks)
        json[sideField(mark)] = playerToJson(lineup[mark]);
    if (lineup.swapped)
        json["swapped"] = true;
    return json;
}

QJsonObject toJson(const GameRecord& record)
{
    QJsonObject json{{"rules", toJson(record.game.rules())},
                     {"players", toJson(record.lineup)},
                     {"moves", QString::fromStdString(toText(record.game.moves()))}};
    if (record.game.start().markCount() > 0)
        json["start"] = QString::fromStdString(toText(record.game.start()));
    if (record.finishedAt.isValid())
        json["finished"] = record.finishedAt.toUTC().toString(Qt::ISODate);
    QJsonArray help;
    for (const auto& [name, flag] : helpFields) {
        if (record.help.*flag)
            help.append(name);
    }
    if (!help.isEmpty())
        json["help"] = help;
    return json;
}

Expected<Rules, FileError> rulesFromJson(const QJsonValue& json)
{
    if (isAbsent(json))
        return Rules();
    if (!json.isObject())
        return badField("rules");
    for (const QString name : {"width", "height", "line"}) {
        if (json[name].toInt(-1) < 0)
            return badField("rules." + name);
    }
    if (!isAbsentOr(QJsonValue::Bool, json["misere"]))
        return badField("rules.misere");

    const Rules rules{json["width"].toInt(), json["height"].toInt(), json["line"].toInt(),
                      json["misere"].toBool()};
    if (const auto error = rules.whyInvalid())
        return badGame({*error});
    return rules;
}

Expected<Lineup, FileError> lineupFromJson(const QJsonValue& json)
{
    Lineup lineup;
    if (isAbsent(json))
        return lineup;
    for (const Mark mark : bothMarks) {
        const auto player = playerFromJson(json[sideField(mark)], "players." + sideField(mark));
        if (!player)
            return player.error();
        lineup.players[mark] = *player;
    }
    if (!isAbsentOr(QJsonValue::Bool, json["swapped"]))
        return badField("players.swapped");
    lineup.swapped = json["swapped"].toBool();
    return lineup;
}

Expected<GameRecord, FileError> recordFromJson(const QJsonObject& json)
{
    const auto game = gameFromJson(json);
    if (!game)
        return game.error();
    const auto lineup = lineupFromJson(json["players"]);
    if (!lineup)
        return lineup.error();

    GameRecord record{*game, *lineup};
    record.finishedAt = QDateTime::fromString(keyword(json["finished"]).toUpper(), Qt::ISODate);
    if (!isAbsent(json["finished"]) && !record.finishedAt.isValid())
        return badField("finished");

    if (!isAbsentOr(QJsonValue::Array, json["help"]))
        return badField("help");
    for (const auto& given : json["help"].toArray()) {
        for (const auto& [name, flag] : helpFields)
            record.help.*flag = record.help.*flag || keyword(given) == name;
    }
    return record;
}

} // namespace ttt
