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

/// Gives what to show if its row's reason is true of the move. It must find every move that the
/// hint describes, bad ones too: that is how a misleading hint is noticed and held back.
using Finder = std::function<std::optional<Idea>(const Play&)>;

struct IdeaRow {
    std::vector<Finder> finders; ///< Mostly one. Each of several makes an idea of its own.
    Reason reason;
};

/// For the moves of one position. Each list has the most instructive first.
struct IdeaTable {
    std::vector<IdeaRow> tactics{}; ///< Merits that are worth saying whenever they are true.
    std::vector<IdeaRow> plans{};   ///< Merits that are worth saying only if some move lacks them.
    std::vector<IdeaRow> faults{};
};

/// For a move of which no idea is true: what its value says. `said` lacks only its reason.
Reason reasonByValue(const Explanation& said, const Analysis& analysis);

inline std::optional<Idea> ideaIf(bool isTrue, Idea idea)
{
    return isTrue ? std::optional(std::move(idea)) : std::nullopt;
}

} // namespace ttt
