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
    json["undone"] = movesToJson(state.undoneMoves());
    json["visit"] = state.isVisit;
    json["human_moved"] = state.humanHasMoved;
    json["scored"] = state.scored;
    if (state.paused)
        json["paused"] = true;
    QJsonArray branches;
    for (const std::vector<Cell>& line : state.tree.lines())
        branches.append(movesToJson(line));
    branches.removeFirst(); // that one is the moves played and undone
    if (!branches.isEmpty())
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

/// Keeps what it can read, and sets `damaged` if that is not all.
std::optional<GameState> stateFromJson(QJsonObject json, const Settings& settings, bool& damaged)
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

    const Game& game = record->game;
    GameState state{.record = *record,
                    .tree = {game.start(), game.moves()},
                    .scored = json.value("scored").toBool(true),
                    .historyId = QUuid::fromString(json.value("history_id").toString()),
                    .paused = json.value("paused").toBool()};
    state.tree.add(game.moveCount(), movesFrom(game.position(), json.value("undone")));
    for (const auto& line : json.value("branches").toArray())
        state.tree.add(GameTree::root, movesFrom(game.start(), line));

    // Older files say neither, so it is the player's own game if the settings describe it.
    const bool isAsChosen =
        game.rules() == settings.rules && record->lineup == settings.matchup.lineup;
    state.isVisit = json.value("visit").toBool(!isAsChosen);
    state.humanHasMoved = json.value("human_moved").toBool(!state.tree.isEmpty());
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

} // namespace

std::optional<Autosave> Autosave::load(Archive& archive, const Settings& settings)
{
    const QJsonObject json = archive.resume.store().load();
    if (json.isEmpty())
        return std::nullopt;
    for (const HistoryEntry& entry : archive.resume.unrecorded())
        archive.history.add(entry);

    bool damaged = false;
    auto current = stateFromJson(json, settings, damaged);
    QJsonArray kept = json["earlier"].toArray();
    if (json.contains("previous"))
        kept.prepend(json["previous"]);
    std::vector<GameState> replaced;
    for (const auto& game : kept) {
        if (const auto state = stateFromJson(game.toObject(), settings, damaged))
            replaced.push_back(*state);
    }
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
    return Autosave{*current, replaced};
}

QJsonObject Autosave::toJson() const
{
    QJsonObject json = stateToJson(current);
    int version = versionOf(current.record);
    QJsonArray kept;
    for (const GameState& game : replaced) {
        kept.append(stateToJson(game));
        version = std::max(version, versionOf(game.record));
    }
    json["version"] = version;
    if (!kept.isEmpty())
        json["previous"] = kept.takeAt(0);
    if (!kept.isEmpty())
        json["earlier"] = kept;
    return json;
}

} // namespace ttt
