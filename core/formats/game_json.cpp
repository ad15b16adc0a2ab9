#include "formats/game_json.h"

#include <QJsonArray>
#include <QRegularExpression>

namespace ttt {

namespace {

constexpr auto assistanceFields = std::to_array<std::pair<const char*, bool Assistance::*>>(
    {{"undo", &Assistance::undo},
     {"hints", &Assistance::hints},
     {"players_changed", &Assistance::playersChanged},
     {"given_start", &Assistance::givenStart}});

// In the order of their enums.
const QStringList playerKindKeys{"human", "computer", "program"};
const QStringList endingKeys{"board", "repetition", "dead_position", "resignation",
                             "crash", "time_out",   "illegal_move"};

QString sideField(Mark mark)
{
    return mark == Mark::X ? "x" : "o";
}

std::optional<Mark> markFromJson(const QJsonValue& json)
{
    const auto* mark = std::ranges::find(bothMarks, keyword(json), sideField);
    return mark == bothMarks.end() ? std::nullopt : std::optional(*mark);
}

/// Null if there is none.
const Kind* kindFromKey(const QString& key)
{
    const auto found = std::ranges::find(allKinds(), key, &Kind::key);
    return found == allKinds().end() ? nullptr : *found;
}

/// ISO 8601, whose basic form has no punctuation: 20261225T150000Z.
QDateTime timeFromJson(const QJsonValue& json)
{
    static const QRegularExpression basic(R"(^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d))");
    return QDateTime::fromString(keyword(json).toUpper().replace(basic, R"(\1-\2-\3T\4:\5:\6)"),
                                 Qt::ISODate);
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
    QJsonObject json{{"type", playerKindKeys.at(static_cast<int>(player.kind))}};
    if (player.kind == PlayerKind::Computer || player.level != Player().level)
        json["level"] = keyOf(player.level);
    if (!player.name.isEmpty())
        json["name"] = player.name;
    return json;
}

Expected<Player, FileError> playerFromJson(const QJsonValue& json, const QString& path)
{
    Player player;
    const qsizetype kind = playerKindKeys.indexOf(keyword(json["type"]));
    if (kind < 0)
        return badField(path + ".type");
    player.kind = static_cast<PlayerKind>(kind);

    if (!isAbsent(json["level"])) {
        const auto level = levelFromKey(keyword(json["level"]).toStdString());
        if (!level)
            return badField(path + ".level");
        player.level = *level;
    }
    if (!isAbsentOr(QJsonValue::String, json["name"]))
        return badField(path + ".name");
    player.name = json["name"].toString().simplified();
    if (player.name.size() > Player::maxNameLength)
        player.name = player.name.left(Player::maxNameLength - 1) + u'…';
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

Expected<Game, FileError> stoppedAs(const QJsonValue& json, Game game)
{
    const qsizetype reason = endingKeys.indexOf(keyword(json["reason"]));
    const auto winner = markFromJson(json["winner"]);
    if (reason < 0 ||
        !game.stop({winner ? winFor(*winner) : Outcome::Draw, static_cast<Ending>(reason)}))
        return badField("result");
    return game;
}

/// The result, unless the moves show it.
std::optional<Result> resultToStore(const Game& game)
{
    return game.position().isTerminal() ? std::nullopt : game.result();
}

Expected<Game, FileError> gameFromJson(const QJsonObject& json)
{
    const auto rules = rulesFromJson(json["rules"]);
    if (!rules)
        return rules.error();

    const QJsonValue firstField = json["rules"]["first"];
    const auto first = isAbsent(firstField) ? Mark::X : markFromJson(firstField);
    if (!first)
        return badField("rules.first");
    if (!rules->mayStart(*first))
        return badGame({RulesError::NotRenju});

    Position start(*rules, *first);
    if (!isAbsentOr(QJsonValue::String, json["start"]))
        return badField("start");
    if (json["start"].isString()) {
        const auto position =
            parsePosition(json["start"].toString(), RuleChoices::exactly(*rules, *first));
        if (!position)
            return badGame(position.error());
        start = *position;
    }

    const auto moves = moveText(json["moves"]);
    if (!moves)
        return badField("moves");
    const auto game = parseMoves(*moves, start);
    if (!game)
        return badGame(game.error());
    return isAbsent(json["result"]) ? *game : stoppedAs(json["result"], *game);
}

} // namespace

QJsonObject toJson(const Rules& rules)
{
    QJsonObject json{{"width", rules.width},
                     {"height", rules.height},
                     {"line", rules.lineLength},
                     {"misere", rules.misere}};
    if (rules.kind != &mnkKind)
        json["game"] = rules.kind->key;
    if (rules.mostBoards)
        json["most_boards"] = true;
    if (rules.exact)
        json["exact"] = true;
    if (rules.renju)
        json["renju"] = true;
    return json;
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
    QJsonObject rules = toJson(record.game.rules());
    if (record.game.start().first() != Mark::X)
        rules["first"] = sideField(record.game.start().first());
    QJsonObject json{{"rules", rules},
                     {"players", toJson(record.lineup)},
                     {"moves", toText(record.game.moves())}};
    if (record.game.start().markCount() > 0)
        json["start"] = toText(record.game.start());
    if (const auto result = resultToStore(record.game)) {
        json["result"] =
            QJsonObject{{"winner", result->winner() ? sideField(*result->winner()) : QJsonValue()},
                        {"reason", endingKeys.at(static_cast<int>(result->reason))}};
    }
    if (record.finishedAt.isValid())
        json["finished"] = record.finishedAt.toUTC().toString(Qt::ISODate);
    if (record.rowsFromTop)
        json["rows_from_top"] = true;
    QJsonArray help;
    for (const auto& [name, flag] : assistanceFields) {
        if (record.assistance.*flag)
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
    // A rule that is passed over would make it another game.
    static const QStringList known{"width", "height",      "line",  "misere", "first",
                                   "game",  "most_boards", "exact", "renju"};
    const QJsonObject fields = json.toObject();
    for (auto field = fields.begin(); field != fields.end(); ++field) {
        if (!known.contains(field.key()))
            return FileError{FileError::Kind::UnknownRule, field.key()};
    }
    const Kind* kind = isAbsent(json["game"]) ? &mnkKind : kindFromKey(keyword(json["game"]));
    if (!kind)
        return FileError{FileError::Kind::UnknownRule, json["game"].toString()};
    // A kind with one board need not spell it out.
    Rules rules = kind->usualRules;
    for (const auto& [name, number] : {std::pair("width", &rules.width),
                                       {"height", &rules.height},
                                       {"line", &rules.lineLength}}) {
        if (kind == &mnkKind || !isAbsent(json[name]))
            *number = json[name].toInt(-1);
        if (*number < 0)
            return badField(QString("rules.") + name);
    }
    for (const auto& [name, flag] : {std::pair("misere", &rules.misere),
                                     {"most_boards", &rules.mostBoards},
                                     {"exact", &rules.exact},
                                     {"renju", &rules.renju}}) {
        if (!isAbsentOr(QJsonValue::Bool, json[name]))
            return badField(QString("rules.") + name);
        *flag = json[name].toBool();
    }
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
    record.finishedAt = timeFromJson(json["finished"]);
    if (!isAbsent(json["finished"]) && !record.finishedAt.isValid())
        return badField("finished");

    if (!isAbsentOr(QJsonValue::Bool, json["rows_from_top"]))
        return badField("rows_from_top");
    record.rowsFromTop = json["rows_from_top"].toBool();

    if (!isAbsentOr(QJsonValue::Array, json["help"]))
        return badField("help");
    for (const auto& given : json["help"].toArray()) {
        for (const auto& [name, flag] : assistanceFields)
            record.assistance.*flag = record.assistance.*flag || keyword(given) == name;
    }
    return record;
}

} // namespace ttt
