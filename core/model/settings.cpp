#include "model/settings.h"

#include "formats/game_json.h"
#include "model/migration.h"
#include "storage/statistics.h"

#include <QJsonArray>

namespace ttt {

namespace {

using std::chrono::milliseconds;

// In the order of their enums.
constexpr std::array themeKeys{"system", "light", "dark", "high_contrast"};
constexpr std::array starterKeys{"x", "o", "take_turns", "swap_sides"};
const QString systemLanguage = "system";

/// Overwrites each default for which the file has a valid value, and notes any that is not.
class SettingsReader {
public:
    SettingsReader(QJsonObject json, bool& sawDamage)
        : m_json(std::move(json)), m_sawDamage(sawDamage)
    {
    }

    QStringList fields() const { return m_json.keys(); }

    /// A reader of the object in that field.
    SettingsReader within(const QString& field)
    {
        QJsonObject inner;
        take(field, m_json.value(field).isObject(), inner, m_json.value(field).toObject());
        return {inner, m_sawDamage};
    }

    void flag(const QString& field, bool& value)
    {
        take(field, m_json.value(field).isBool(), value, m_json.value(field).toBool());
    }

    void duration(const QString& field, milliseconds& value, milliseconds least, milliseconds most)
    {
        const milliseconds stored{m_json.value(field).toInt(-1)};
        take(field, stored >= least && stored <= most, value, stored);
    }

    template <typename Enum, std::size_t Count>
    void choice(const QString& field, Enum& value, const std::array<const char*, Count>& keys)
    {
        const qsizetype index =
            QStringList(keys.begin(), keys.end()).indexOf(keyword(m_json.value(field)));
        take(field, index >= 0, value, static_cast<Enum>(index));
    }

    template <typename T>
    void part(const QString& field, T& value, Expected<T, FileError> (*read)(const QJsonValue&))
    {
        if (!m_json.contains(field))
            return;
        const auto stored = read(m_json.value(field));
        take(field, static_cast<bool>(stored), value, stored ? *stored : value);
    }

    void matchup(Matchup& value)
    {
        part("players", value.lineup, lineupFromJson);
        choice("starter", value.starter, starterKeys);
        flag("match", value.isMatch);
        flag("fair_start", value.hasFairStart);
        const auto limit = timeLimitFromJson(m_json.value("clock"));
        take("clock", limit || m_json.value("clock").isNull(), value.timeLimit, limit);
        value.level = value.lineup.computersLevel().value_or(value.level);
        if (!value.lineup.computersLevel())
            choice("level", value.level, levelKeys);
    }

private:
    template <typename T>
    void take(const QString& field, bool isValid, T& value, const T& stored)
    {
        if (isValid)
            value = stored;
        else if (m_json.contains(field))
            m_sawDamage = true;
    }

    QJsonObject m_json;
    bool& m_sawDamage;
};

QJsonObject matchupToJson(Matchup matchup)
{
    for (const Mark side : bothMarks) { // a program's seat lasts only as long as the window
        if (matchup.lineup[side].kind == PlayerKind::Program)
            matchup.lineup.players[side] = {PlayerKind::Computer, matchup.level};
    }
    return {{"players", toJson(matchup.lineup)},
            {"starter", starterKeys.at(static_cast<std::size_t>(matchup.starter))},
            {"match", matchup.isMatch},
            {"fair_start", matchup.hasFairStart},
            {"clock", matchup.timeLimit ? toJson(*matchup.timeLimit) : QJsonValue()},
            {"level", levelKeys.at(static_cast<std::size_t>(matchup.level))}};
}

} // namespace

Matchup Settings::matchupFor(const Rules& game) const
{
    if (game == rules)
        return matchup;
    Matchup first{.lineup = matchup.lineup,
                  .starter = matchup.starter,
                  .level = game == Rules() ? Level::Perfect : Level::Easy};
    for (const Mark side : bothMarks) {
        if (first.lineup[side].kind == PlayerKind::Computer)
            first.lineup.players[side].level = first.level;
    }
    return otherGames.value(keyOf(game), first);
}

void Settings::setMatchup(const Rules& game, Matchup chosen)
{
    chosen.level = chosen.lineup.computersLevel().value_or(chosen.level);
    (game == rules ? matchup : otherGames[keyOf(game)]) = chosen;
}

void Settings::switchTo(const Rules& game)
{
    const Matchup next = matchupFor(game);
    otherGames[keyOf(rules)] = matchup;
    matchup = next;
    otherGames.remove(keyOf(game));
    rules = game;
    if (const auto preset = presetOf(game); !preset)
        customRules = game;
    else if (!preset->variants.empty())
        variants[preset->key] = game;
}

bool Settings::xAlwaysStarts(const Rules& game) const
{
    return !game.mayStart(Mark::O) || (stones && game.isFiveInARow());
}

Rules Settings::rulesFor(const Preset& preset) const
{
    const Rules last = preset.has(rules) ? rules : variants.value(preset.key);
    return preset.has(last) ? last : preset.rules;
}

Settings loadSettings(JsonStore& store)
{
    const QJsonObject json = migratedSettings(store.load());
    Settings settings;
    bool sawDamage = false;
    SettingsReader read(json, sawDamage);
    read.part("rules", settings.rules, rulesFromJson);
    read.matchup(settings.matchup);

    read.duration("pause_ms", settings.timeControl.pause, {}, Settings::maxPause);
    read.duration("thinking_ms", settings.timeControl.thinkingTime, Settings::minThinkingTime,
                  Settings::maxThinkingTime);
    read.choice("theme", settings.theme, themeKeys);
    if (keyword(json["language"]) != systemLanguage)
        settings.language = keyword(json["language"]);
    read.flag("animation", settings.animation);
    read.flag("show_values", settings.showValues);
    read.flag("number_moves", settings.numberMoves);
    read.flag("stones", settings.stones);
    read.flag("sound", settings.sound);
    read.part("custom_rules", settings.customRules, rulesFromJson);
    SettingsReader variants = read.within("variants");
    for (const QString& key : variants.fields())
        variants.part(key, settings.variants[key], rulesFromJson);
    read.flag("explorer_visited", settings.explorerVisited);
    settings.lessonsTaught = json["lessons"].toVariant().toStringList();
    settings.python = json["python"].toString();
    SettingsReader games = read.within("games");
    for (const QString& key : games.fields()) {
        if (key != keyOf(settings.rules))
            games.within(key).matchup(settings.otherGames[key]);
    }
    settings.windowGeometry = QByteArray::fromBase64(json["window"].toString().toLatin1());
    if (sawDamage) {
        store.setAsideAsDamaged();
        store.set(toJson(settings));
    }
    return settings;
}

QJsonObject toJson(const Settings& settings)
{
    QJsonObject games;
    for (auto game = settings.otherGames.begin(); game != settings.otherGames.end(); ++game)
        games[game.key()] = matchupToJson(game.value());
    QJsonObject variants;
    for (auto variant = settings.variants.begin(); variant != settings.variants.end(); ++variant)
        variants[variant.key()] = toJson(variant.value());
    QJsonObject json{{"rules", toJson(settings.rules)},
                     {"custom_rules", toJson(settings.customRules)},
                     {"variants", variants},
                     {"games", games},

                     {"pause_ms", static_cast<int>(settings.timeControl.pause.count())},
                     {"thinking_ms", static_cast<int>(settings.timeControl.thinkingTime.count())},
                     {"theme", themeKeys.at(static_cast<std::size_t>(settings.theme))},
                     {"language", settings.language.isEmpty() ? systemLanguage : settings.language},
                     {"animation", settings.animation},
                     {"show_values", settings.showValues},
                     {"number_moves", settings.numberMoves},
                     {"stones", settings.stones},
                     {"sound", settings.sound},
                     {"explorer_visited", settings.explorerVisited},
                     {"lessons", QJsonArray::fromStringList(settings.lessonsTaught)},
                     {"python", settings.python},
                     {"window", QString::fromLatin1(settings.windowGeometry.toBase64())}};
    const QJsonObject present = matchupToJson(settings.matchup);
    for (const QString& field : present.keys())
        json[field] = present[field];
    return json;
}

QJsonObject toJson(const TimeLimit& limit)
{
    return {{"seconds", static_cast<int>(limit.time.count())},
            {"increment", static_cast<int>(limit.increment.count())},
            {"per_move", limit.isPerMove}};
}

std::optional<TimeLimit> timeLimitFromJson(const QJsonValue& json)
{
    const std::chrono::seconds time(json["seconds"].toInt());
    const std::chrono::seconds increment(json["increment"].toInt());
    if (time.count() <= 0 || increment.count() < 0)
        return std::nullopt;
    return TimeLimit{time, increment, json["per_move"].toBool()};
}

} // namespace ttt
