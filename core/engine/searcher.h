#pragma once

#include "engine/engine.h"

namespace ttt {

/// One kind of game's answers to the functions of engine.h. It is given no finished position.
class Searcher {
public:
    virtual ~Searcher() = default;

    virtual Solution solve(const Position& position, const Limits& limits) const = 0;
    virtual Analysis analyse(const Position& position, const Limits& limits) const = 0;
    virtual Cell chooseMove(const Position& position, Level level, Seed seed,
                            const Limits& limits) const = 0;
    virtual bool playsExactly(const Rules& rules) const = 0;
};

/// How much of its budget an analysis gives to the search. The rest is for tracing lines.
int percentForSearch(const Limits& limits);
/// Gives the best `count` moves their lines. `lineOf` may stop short, but begins with its move.
void addLines(Analysis& analysis, int count, const std::function<std::vector<Cell>(Cell)>& lineOf);

} // namespace ttt
