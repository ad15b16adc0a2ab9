#include "rules/kinds.h"

#include "rules/mnk.h"
#include "rules/ultimate.h"
#include "rules/vanishing.h"

namespace ttt {

namespace {

constexpr Tools allTools{.setUp = true, .practice = true, .explorer = true, .programs = true};

constexpr PerKind<KindTraits> kinds{{GameKind::Mnk,
                                     "mnk",
                                     allTools,
                                     {},
                                     mnk::whyInvalid,
                                     mnk::whyIllegal,
                                     mnk::play,
                                     mnk::completedLines,
                                     mnk::canBeWon,
                                     mnk::features},
                                    {GameKind::Ultimate,
                                     "ultimate",
                                     {},
                                     ultimate::usualRules,
                                     ultimate::whyInvalid,
                                     ultimate::whyIllegal,
                                     ultimate::play,
                                     ultimate::completedLines,
                                     ultimate::canBeWon,
                                     ultimate::features},
                                    {GameKind::Vanishing,
                                     "vanishing",
                                     {},
                                     vanishing::usualRules,
                                     vanishing::whyInvalid,
                                     vanishing::whyIllegal,
                                     vanishing::play,
                                     mnk::completedLines,
                                     vanishing::canBeWon,
                                     vanishing::features,
                                     vanishing::repetitionKey}};

} // namespace

const PerKind<KindTraits>& allKinds()
{
    return kinds;
}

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
