#include "coach/kind_text.h"

namespace ttt {

bool Preset::has(const Rules& other) const
{
    return other == rules || std::ranges::count(variants, other, &Variant::rules) > 0;
}

std::vector<Preset> allPresets()
{
    std::vector<Preset> all;
    for (const Kind* kind : allKinds())
        std::ranges::move(kind->words().presets(), std::back_inserter(all));
    std::ranges::stable_partition(all, &Preset::isMain);
    return all;
}

std::optional<Preset> presetOf(const Rules& rules)
{
    for (const Preset& preset : rules.kind->words().presets()) {
        if (preset.has(rules))
            return preset;
    }
    return std::nullopt;
}

std::optional<Lesson> KindText::nextLesson(const Game& game, const QStringList& taught) const
{
    for (const Lesson& lesson : lessons(game)) {
        if (lesson.key.isEmpty() || !taught.contains(lesson.key))
            return lesson;
    }
    return std::nullopt;
}

} // namespace ttt
