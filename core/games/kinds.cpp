#include "rules/kind.h"

namespace ttt {

// The address of a Kind that its own folder defines. With this, a game takes one line below.
#define KIND(name)                                                                                 \
    [] {                                                                                           \
        extern const Kind name;                                                                    \
        return &(name);                                                                            \
    }()

const std::vector<const Kind*>& allKinds()
{
    static const std::vector<const Kind*> kinds{
        KIND(mnkKind),
        KIND(ultimateKind),
        KIND(vanishingKind),
    };
    return kinds;
}

} // namespace ttt
