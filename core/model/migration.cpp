#include "model/migration.h"

#include "formats/game_json.h"
#include "model/autosave.h"
#include "model/puzzle_progress.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace ttt {

namespace {

bool isOlderThan(int version, const QJsonObject& file)
{
    return !file.isEmpty() && file["version"].toInt() < version;
}

QJsonObject migratedGame(QJsonObject game, const Settings& settings)
{
    // Version 1 names the next game's players, and beside them those who finished this one.
    if (game.contains("finished_by"))
        game["players"] = game.take("finished_by");
    const auto record = recordFromJson(game);
    if (!record)
        return game;
    // If the file does not say whether it is a visit, it is the player's own if the settings
    // describe it.
    if (!game.contains("visit"))
        game["visit"] =
            record->game.rules() != settings.rules || record->lineup != settings.matchup.lineup;
    const bool hasMoves =
        record->game.moveCount() > 0 || !game.value("undone").toString().isEmpty();
    game["human_moved"] = game.value("human_moved").toBool(hasMoves) && !record->game.isOver();
    return game;
}

/// Version 1 only flags that the entry of its game may be missing from the history.
void addPendingEntry(QJsonObject& game, History& history)
{
    bool damaged = false;
    const auto state = stateFromJson(game, damaged);
    if (!game.take("history_pending").toBool() || !state || state->historyId.isNull())
        return;
    if (state->isOver()) {
        history.add(finishedEntry(*state));
    } else {
        history.add({HistoryEntry::Kind::Withdrawal, state->historyId});
        game.remove("history_id");
    }
}

/// Hands the history the replaced games of an older resume file, and `withCurrent` also the game on
/// its board. Returns the game on its board.
QJsonObject takeGamesFrom(JsonStore& store, const QFileInfo& place, bool withCurrent,
                          const Settings& settings, History& history)
{
    const QDateTime written = place.lastModified();
    QJsonObject file = migratedGame(store.onDisk(), settings);
    addPendingEntry(file, history);
    QJsonArray games = file.take("earlier").toArray(); // the latest first
    if (file.contains("previous"))
        games.prepend(file.take("previous"));
    if (withCurrent)
        games.prepend(file);

    bool damaged = false;
    while (!games.isEmpty()) {
        const QJsonObject game = migratedGame(games.takeAt(games.size() - 1).toObject(), settings);
        const auto state = stateFromJson(game, damaged);
        // The id follows from the game, so it counts once if a crash makes this happen again.
        const QUuid id = QUuid::createUuidV5({}, QJsonDocument(game).toJson());
        const bool hasBegun =
            state && (!state->tree.isEmpty() || state->position().markCount() > 0);
        if (state && (state->isWorthKeeping() || (hasBegun && !state->isOver())))
            history.add(unfinishedEntry(*state, id, written));
    }
    if (damaged)
        store.setAsideAsDamaged();
    return file;
}

} // namespace

QJsonObject migratedSettings(QJsonObject file)
{
    if (!isOlderThan(4, file))
        return file;
    if (!file.contains("stones")) // whoever played before there were stones keeps their X and O
        file["stones"] = false;
    // Version 1 has the level with each side, even a human's. The lower was the one chosen.
    if (const auto lineup = lineupFromJson(file.value("players"));
        lineup && !file.contains("level"))
        file["level"] = keyOf(std::min((*lineup)[Mark::X].level, (*lineup)[Mark::O].level));
    if (file.take("swap_sides").toBool()) { // it held for every game, whoever was set to start
        file["starter"] = "swap_sides";
        QJsonObject games = file.value("games").toObject();
        for (QJsonValueRef stored : games) {
            QJsonObject game = stored.toObject();
            game["starter"] = "swap_sides";
            stored = game;
        }
        file["games"] = games;
    }
    file["variants"] = QJsonObject{{"five_in_a_row", file.take("five_rules")},
                                   {"ultimate", file.take("ultimate_rules")}};
    return file;
}

/// Version 1 counted by topic. Each classic one took three to finish, and is a difficulty now.
QJsonObject migratedPractice(JsonStore& store)
{
    QJsonObject file = store.load();
    if (!isOlderThan(2, file))
        return file;
    constexpr int countOfATopic = 3;
    constexpr int mostOfATopic = 1'000'000;
    const QJsonValue topics = file.take("solved");
    bool damaged = !topics.isObject() && !topics.isUndefined();
    const auto countOf = [&](const char* topic) {
        const int count = topics[topic].isUndefined() ? 0 : topics[topic].toInt(-1);
        damaged = damaged || count < 0 || count > mostOfATopic;
        return std::clamp(count, 0, mostOfATopic);
    };
    const auto standing = [](int solved, int points) {
        return QJsonObject{{"solved", solved},
                           {"points", std::min(points, PuzzleStanding::mostPoints)}};
    };
    int solved = countOf("own_mistakes");
    int points = 0;
    for (const char* topic : {"win_in_one", "block", "make_fork", "stop_fork", "win_in_three"}) {
        solved += countOf(topic);
        points += std::min(countOf(topic), countOfATopic) * PuzzleStanding::pointsOfADifficulty /
                  countOfATopic;
    }
    file["games"] =
        QJsonObject{{"classic", standing(solved, points)},
                    {"five_in_a_row", standing(countOf("find_the_win"), countOf("find_the_win"))}};
    if (damaged) {
        store.setAsideAsDamaged();
        store.set(file);
    }
    return file;
}

QJsonObject migratedResume(Archive& archive, const Settings& settings)
{
    for (const QFileInfo& place :
         archive.dataFolder.entryInfoList({"resume-*.json"}, QDir::Files)) {
        JsonStore other(place.filePath(), resumeFormat, archive.onError);
        const QJsonObject file = other.load();
        if (file.isEmpty())
            continue;
        for (const HistoryEntry& entry : unrecordedIn(file))
            archive.history.add(entry);
        takeGamesFrom(other, place, true, settings, archive.history);
        if (other.save()) // it fails while a damaged file has no copy
            archive.retire(place.filePath());
    }
    QJsonObject file = archive.resume.load();
    if (!isOlderThan(4, file))
        return file;
    const QFileInfo place(archive.dataFolder.filePath("resume.json"));
    return takeGamesFrom(archive.resume, place, false, settings, archive.history);
}

} // namespace ttt
