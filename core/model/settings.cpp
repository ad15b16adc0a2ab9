#include "model/settings.h"

#include "storage/game_json.h"

namespace ttt {

namespace {

using std::chrono::milliseconds;

// In the order of their enums.
constexpr std::array themeKeys{"system", "light", "dark", "high_contrast"};
constexpr std::array languageKeys{"system", "en", "es", "zh_cn"};

/// Overwrites each default for which the file has a sound value, and notes any that is not.
class SettingsReader {
public:
    explicit SettingsReader(QJsonObject json) : m_json(std::move(json)) {}

    bool sawDamage() const { return m_sawDamage; }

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
        const auto stored = read(m_json.value(field));
        take(field, static_cast<bool>(stored), value, stored ? *stored : value);
    }

private:
    template <typename T>
    void take(const QString& field, bool sound, T& value, const T& stored)
    {
        if (sound)
            value = stored;
        else if (m_json.contains(field))
            m_sawDamage = true;
    }

    QJsonObject m_json;
    bool m_sawDamage = false;
};

} // namespace

Settings loadSettings(JsonStore& store)
{
    const QJsonObject json = store.load();
    Settings settings;
    SettingsReader read(json);
    read.part("rules", settings.rules, rulesFromJson);
    read.part("players", settings.lineup, lineupFromJson);
    read.flag("swap_sides", settings.swapSides);
    read.duration("pause_ms", settings.timeControl.pause, {}, Settings::maxPause);
    read.duration("thinking_ms", settings.timeControl.thinkingTime, Settings::minThinkingTime,
                  Settings::maxThinkingTime);
    read.choice("theme", settings.theme, themeKeys);
    read.choice("language", settings.language, languageKeys);
    read.flag("animation", settings.animation);
    read.flag("show_values", settings.showValues);
    settings.windowGeometry = QByteArray::fromBase64(json["window"].toString().toLatin1());
    if (read.sawDamage()) {
        store.setAsideAsDamaged();
        store.save(toJson(settings));
    }
    return settings;
}

QJsonObject toJson(const Settings& settings)
{
    return {{"rules", toJson(settings.rules)},
            {"players", toJson(settings.lineup)},
            {"swap_sides", settings.swapSides},
            {"pause_ms", static_cast<int>(settings.timeControl.pause.count())},
            {"thinking_ms", static_cast<int>(settings.timeControl.thinkingTime.count())},
            {"theme", themeKeys.at(static_cast<std::size_t>(settings.theme))},
            {"language", languageKeys.at(static_cast<std::size_t>(settings.language))},
            {"animation", settings.animation},
            {"show_values", settings.showValues},
            {"window", QString::fromLatin1(settings.windowGeometry.toBase64())}};
}

} // namespace ttt
