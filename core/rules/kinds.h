#pragma once

// The table of the kinds of game. docs/architecture.md shows how to add one.

#include "rules/board_state.h"

#include <string_view>

namespace ttt {

/// The tools that make sense for a kind of game. Play, hints and reviews apply to all.
struct Tools {
    bool setUp = false; ///< The marks alone make a position, so one can be set up or pasted.
    bool practice = false;
    bool explorer = false;
    bool programs = false; ///< An outside program can take a seat.
};

/// One kind's rules. What all kinds share is in Position.
struct KindTraits {
    GameKind kind;
    std::string_view key; ///< Its name in files. Never translated.
    Tools tools;

    std::optional<RulesError> (*whyInvalid)(const Rules&);
    /// For a cell of the board, in a game that is not over.
    std::optional<MoveError> (*whyIllegal)(const BoardState&, Cell);
    /// Makes a legal move and sets the outcome if it ends the game. Position passes the turn.
    void (*play)(BoardState&, Cell);
    /// The lines that ended the game, each at its full length.
    std::vector<Line> (*completedLines)(const BoardState&);
    /// Whether some way of playing on, however foolish, ends in a win.
    bool (*canBeWon)(const BoardState&);
};

const KindTraits& traitsOf(GameKind kind);
std::optional<GameKind> kindFromKey(std::string_view key);

} // namespace ttt
