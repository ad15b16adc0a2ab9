#pragma once

// The textbook searches by name. Each adds one idea to the one before; docs/minimax.md explains
// them. They try moves in reading order, so their node counts can be checked against any program.

#include "engine/engine.h"

namespace ttt {

enum class Algorithm { Minimax, AlphaBeta, Table, Symmetry };

inline constexpr std::array allAlgorithms{Algorithm::Minimax, Algorithm::AlphaBeta,
                                          Algorithm::Table, Algorithm::Symmetry};

/// The algorithm's name on the command line. Never translated.
constexpr std::string_view keyOf(Algorithm algorithm)
{
    constexpr std::array keys{"minimax", "alphabeta", "table", "symmetry"};
    return keys.at(static_cast<std::size_t>(algorithm));
}

constexpr std::optional<Algorithm> algorithmFromKey(std::string_view key)
{
    for (const Algorithm algorithm : allAlgorithms) {
        if (keyOf(algorithm) == key)
            return algorithm;
    }
    return std::nullopt;
}

/// Searches to the end of the game. The nodes are the positions entered, the root included.
/// The value is for the side to move: empty if a limit cut the search short, or the game is over.
Solution textbookSearch(const Position& position, Algorithm algorithm, const Limits& limits = {});

namespace textbook {

class Observer;

/// The value for X: +1, 0 or -1. An unfinished game `depth` moves ahead counts as 0.
int search(const Position& position, Algorithm algorithm, int depth, Observer& observer);

} // namespace textbook

} // namespace ttt
