#include "engine/engine.h"

#include "engine/searcher.h"

namespace ttt {

namespace {

const Searcher& searcherFor(const Rules& rules)
{
    constexpr PerKind<const Searcher*> searchers{&mnk::searcher, &ultimate::searcher,
                                                 &vanishing::searcher};
    return *searchers[rules.kind];
}

} // namespace

Solution solve(const Position& position, const Limits& limits)
{
    return position.isTerminal() ? Solution()
                                 : searcherFor(position.rules()).solve(position, limits);
}

Analysis analyse(const Position& position, const Limits& limits)
{
    return position.isTerminal() ? Analysis()
                                 : searcherFor(position.rules()).analyse(position, limits);
}

Cell chooseMove(const Position& position, Level level, Seed seed, const Limits& limits)
{
    return searcherFor(position.rules()).chooseMove(position, level, seed, limits);
}

bool playsExactly(const Rules& rules)
{
    return searcherFor(rules).playsExactly(rules);
}

} // namespace ttt
