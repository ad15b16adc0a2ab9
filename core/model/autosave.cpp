#include "model/autosave.h"

#include "storage/game_json.h"

#include <QJsonArray>

namespace ttt {

namespace {

QString movesToJson(const std::vector<Cell>& moves)
{
    return QString::fromStdString(toText(moves));
}

QJsonObject stateToJson(const GameState& state)
{
    QJsonObject json = toJson(state.record);
    json["undone"] = movesToJson(state.undoneMoves);
    json["scored"] = state.scored;
    QJsonArray branches;
    for (const std::vector<Cell>& line : state.branches)
        branches.append(movesToJson(line));
    if (!branches.isEmpty())
        json["branches"] = branches;
    if (!state.historyId.isNull())
        json["history_id"] = state.historyId.toString(QUuid::WithoutBraces);
    if (state.matchBefore)
        json["match"] = QJsonArray{state.matchBefore->x, state.matchBefore->o};
    return json;
}

/// Keeps what it can read, and sets `damaged` if that is not all.
std::optional<GameState> stateFromJson(QJsonObject json, bool& damaged)
{
    // Older files name the next game's players, and beside them those who finished this one.
    if (json.contains("finished_by"))
        json["players"] = json.value("finished_by");
    const auto record = recordFromJson(json);
    damaged = damaged || !record;
    if (!record)
        return std::nullopt;
    const auto movesFrom = [&](const Position& start, const QJsonValue& text) {
        const auto game = parseMoves(text.toString().toStdString(), start);
        damaged = damaged || !game;
        return game ? game->moves() : std::vector<Cell>();
    };

    GameState state{.record = *record,
                    .undoneMoves = movesFrom(record->game.position(), json.value("undone")),
                    .scored = json.value("scored").toBool(true),
                    .historyId = QUuid::fromString(json.value("history_id").toString())};
    for (const auto& line : json.value("branches").toArray())
        state.branches.push_back(movesFrom(record->game.start(), line));
    if (const QJsonValue wins = json.value("match"); wins.isArray()) {
        const auto count = [&](int side) {
            return std::clamp(wins[side].toInt(), 0, GameState::winsInAMatch - 1);
        };
        state.matchBefore = {count(0), count(1)};
    }
    return state;
}

} // namespace

std::optional<Autosave> Autosave::load(Archive& archive)
{
    const QJsonObject json = archive.resume.store().load();
    if (json.isEmpty())
        return std::nullopt;
    for (const HistoryEntry& entry : archive.resume.unrecorded())
        archive.history.add(entry);

    bool damaged = false;
    auto current = stateFromJson(json, damaged);
    const auto previous = json.contains("previous")
                              ? stateFromJson(json["previous"].toObject(), damaged)
                              : std::nullopt;
    if (damaged)
        archive.resume.store().setAsideAsDamaged();
    if (!current)
        return std::nullopt;

    // Older files only flag that this game's entry may be missing.
    if (json["history_pending"].toBool() && !current->historyId.isNull()) {
        using enum HistoryEntry::Kind;
        archive.history.add(
            {current->isOver() ? Game : Withdrawal, current->historyId, current->record});
        if (!current->isOver())
            current->historyId = QUuid();
    }
    return Autosave{*current, previous};
}

QJsonObject Autosave::toJson() const
{
    QJsonObject json = stateToJson(current);
    json["version"] = versionOf(current.record);
    if (previous)
        json["previous"] = stateToJson(*previous);
    return json;
}

} // namespace ttt
