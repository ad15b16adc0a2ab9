#pragma once

#include "engine/engine.h"

namespace ttt {

/// One kind of game's answers to the functions of engine.h. It is given no finished position.
struct Searcher {
    Solution (*solve)(const Position&, const Limits&);
    Analysis (*analyse)(const Position&, const Limits&);
    Cell (*chooseMove)(const Position&, Level, Seed, const Limits&);
    bool (*playsExactly)(const Rules&);
};

namespace mnk {
extern const Searcher searcher;
}
namespace ultimate {
extern const Searcher searcher;
}
namespace vanishing {
extern const Searcher searcher;
}

} // namespace ttt
