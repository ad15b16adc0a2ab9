#include "rules/kinds.h"

#include "rules/mnk.h"
#include "rules/ultimate.h"
#include "rules/vanishing.h"

namespace ttt {

const KindTraits& traitsOf(GameKind kind)
{
    constexpr PerKind traits{&mnk::traits, &ultimate::traits, &vanishing::traits};
    return traits[kind]();
}

std::optional<GameKind> kindFromKey(std::string_view key)
{
    for (const GameKind kind : allKinds) {
        if (traitsOf(kind).key == key)
            return kind;
    }
    return std::nullopt;
}

} // namespace ttt
