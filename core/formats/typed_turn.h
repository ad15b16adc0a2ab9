#pragma once

// Finds a phrase in typed text that says whose turn it is, or who started.

#include "rules/game.h"

#include <string>

namespace ttt {

struct TypedTurn {
    /// Which move the side is said to have.
    enum class Of {
        FirstMove,   ///< "o started"
        FirstListed, ///< "o to move" above the moves, as Copy Moves writes it.
        NextMove,    ///< The phrase follows the moves.
        Either       ///< A title above the moves may speak of their start or of their end.
    };

    Mark side = Mark::X;
    Of of = Of::NextMove;
    std::string phrase{};
    std::size_t lineIndex = 0;

    bool fits(const Game& game) const;
};

/// Removes the phrase from `text`, which is in plain characters, and keeps every line break.
std::optional<TypedTurn> takeTurn(std::string& text);

} // namespace ttt
