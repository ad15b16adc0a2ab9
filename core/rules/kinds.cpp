#include "rules/kinds.h"

#include "rules/mnk.h"

namespace ttt {

namespace {

constexpr PerKind<KindTraits> kinds{
    {GameKind::Mnk,
     "mnk",
     {.setUp = true, .practice = true, .explorer = true, .programs = true},
     mnk::whyInvalid,
     mnk::whyIllegal,
     mnk::play,
     mnk::completedLines,
     mnk::canBeWon}};

} // namespace

const KindTraits& traitsOf(GameKind kind)
{
    return kinds[kind];
}

std::optional<GameKind> kindFromKey(std::string_view key)
{
    for (const KindTraits& traits : kinds) {
        if (traits.key == key)
            return traits.kind;
    }
    return std::nullopt;
}

} // namespace ttt
