#include "model/autosave.h"

#include "formats/game_json.h"
#include "model/migration.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace ttt {

namespace {

/// Every line but that of the moves played and undone.
QJsonArray branchesOf(const GameState& state)
{
    QJsonArray branches;
    for (const std::vector<Cell>& line : state.tree.lines())
        branches.append(toText(line));
    branches.removeFirst();
    return branches;
}

} // namespace

QJsonObject toJson(const GameState& state)
{
    QJsonObject json = toJson(state.record);
    json["undone"] = toText(state.undoneMoves());
    json["visit"] = state.isVisit;
    json["human_moved"] = state.hasMovesToLose;
    json["scored"] = state.scored;
    if (state.paused)
        json["paused"] = true;
    if (const QJsonArray branches = branchesOf(state); !branches.isEmpty())
        json["branches"] = branches;
    if (!state.historyId.isNull())
        json["history_id"] = state.historyId.toString(QUuid::WithoutBraces);
    if (state.matchBefore)
        json["match"] = QJsonArray{state.matchBefore->x, state.matchBefore->o};
    if (state.opening)
        json["opening"] =
            QJsonObject{{"length", state.opening->length}, {"repeated", state.opening->isRepeated}};
    if (state.clock) {
        QJsonArray spent;
        for (const Clock::Duration time : state.clock->spent)
            spent.append(static_cast<int>(time.count()));
        json["clock"] = toJson(state.clock->limit);
        json["spent_ms"] = spent;
    }
    return json;
}

std::optional<GameState> stateFromJson(const QJsonObject& json, bool& damaged)
{
    const auto record = recordFromJson(json);
    damaged = damaged || !record;
    if (!record)
        return std::nullopt;
    const auto movesFrom = [&](const Position& start, const QJsonValue& text) {
        const auto game = parseMoves(text.toString(), start);
        damaged = damaged || !game;
        return game ? game->moves() : std::vector<Cell>();
    };

    const Game& game = record->game;
    GameState state{.record = *record,
                    .tree = {game.start(), game.moves()},
                    .isVisit = json.value("visit").toBool(),
                    .hasMovesToLose = json.value("human_moved").toBool(),
                    .scored = json.value("scored").toBool(true),
                    .historyId = QUuid::fromString(json.value("history_id").toString()),
                    .paused = json.value("paused").toBool()};
    state.tree.add(game.moveCount(), movesFrom(game.position(), json.value("undone")));
    for (const auto& line : json.value("branches").toArray())
        state.tree.add(GameTree::root, movesFrom(game.start(), line));

    if (const QJsonValue wins = json.value("match"); wins.isArray()) {
        const auto count = [&](int side) {
            return std::clamp(wins[side].toInt(), 0, GameState::winsInAMatch - 1);
        };
        state.matchBefore = {count(0), count(1)};
    }
    if (const QJsonValue opening = json.value("opening");
        opening.isObject() && (opening["length"].toInt() > 0 || game.moves().empty()))
        state.opening = {std::clamp(opening["length"].toInt(), 0, game.moveCount()),
                         opening["repeated"].toBool()};
    if (const auto limit = timeLimitFromJson(json.value("clock"))) {
        state.clock = {*limit, {}};
        const QJsonArray spent = json.value("spent_ms").toArray();
        for (int move = 0; move <= game.moveCount(); ++move)
            state.clock->spent.emplace_back(std::max(0, spent.at(move).toInt()));
    }
    return state;
}

HistoryEntry finishedEntry(const GameState& state)
{
    HistoryEntry entry{HistoryEntry::Kind::Game, state.historyId, state.record};
    if (const QJsonArray branches = branchesOf(state); !branches.isEmpty())
        entry.details["branches"] = branches;
    if (state.matchBefore)
        entry.details["match"] = QJsonArray{state.matchBefore->x, state.matchBefore->o};
    return entry;
}

HistoryEntry unfinishedEntry(const GameState& state, const QUuid& id, const QDateTime& when)
{
    QJsonObject details = toJson(state);
    details["replaced"] = when.toUTC().toString(Qt::ISODate);
    return {HistoryEntry::Kind::Unfinished, id, state.record, details};
}

GameState stateOf(const HistoryEntry& entry)
{
    bool damaged = false;
    return stateFromJson(QJsonDocument::fromJson(entry.toLine()).object(), damaged).value();
}

QDateTime dateOf(const HistoryEntry& entry)
{
    return entry.kind == HistoryEntry::Kind::Game
               ? entry.record.finishedAt
               : QDateTime::fromString(entry.details["replaced"].toString(), Qt::ISODate);
}

Autosave Autosave::load(Archive& archive, const Settings& settings)
{
    const QJsonObject json = migratedResume(archive, settings);
    for (const HistoryEntry& entry : unrecordedIn(json))
        archive.history.add(entry);
    bool damaged = false;
    Autosave saved{json.isEmpty() ? std::nullopt : stateFromJson(json, damaged)};
    for (const auto& game : json["waiting"].toArray()) {
        if (const auto state = stateFromJson(game.toObject(), damaged))
            saved.waiting.push_back(*state);
    }
    if (damaged)
        archive.resume.setAsideAsDamaged();
    return saved;
}

QJsonObject Autosave::toJson() const
{
    QJsonArray others;
    for (const GameState& game : waiting)
        others.append(ttt::toJson(game));
    QJsonObject json = ttt::toJson(current.value());
    json["waiting"] = others;
    return json;
}

} // namespace ttt
