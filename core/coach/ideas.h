#pragma once

// What a kind of game gives the coach: the things that can be true of a move. Which of them is
// said, and when, is decided in explain.cpp for all kinds alike.

#include "coach/explain.h"

namespace ttt {

/// One legal move, for a Finder to look at.
struct Play {
    const Position& before;
    const Analysis& analysis; ///< Of `before`.
    Cell cell;
    Position after = before.result(cell);
    Mark me = before.sideToMove();
    Mark them = opponent(me);
};

/// Gives its idea if that is true of the move. It must find every move that the idea's hint
/// describes, bad ones too: that is how a misleading hint is noticed and held back.
using Finder = std::function<std::optional<Idea>(const Play&)>;

/// Each list has the most instructive first.
struct Finders {
    std::vector<Finder> tactics{}; ///< Merits that are worth saying whenever they are true.
    std::vector<Finder> plans{};   ///< Merits that are worth saying only if some move lacks them.
    std::vector<Finder> faults{};
    std::vector<Finder> asides{}; ///< Added to whatever else is said of a good move.
};

/// For the moves of this unfinished position alone.
Finders mnkFinders(const Position& position);
Finders ultimateFinders(const Position& position);
Finders vanishingFinders(const Position& position);
/// What mnkFinders() gives for Rules::isFiveInARow().
Finders fiveFinders(const Position& position);

inline std::optional<Idea> ideaIf(bool isTrue, Idea idea)
{
    return isTrue ? std::optional(std::move(idea)) : std::nullopt;
}

} // namespace ttt
