#pragma once

#include "storage/game_record.h"

namespace ttt {

/// All that a view needs to show the game. The model sends one with every change.
struct GameState {
    GameRecord record{};
    std::vector<Cell> undoneMoves{}; ///< What Redo would play, the next move first.
    bool scored = true;              ///< Whether the result counts.
    bool paused = false;             ///< Only a game between two computers can be.
    bool thinking = false;
    std::optional<Lineup> finishedBy{}; ///< Set if the players were changed after the game ended.

    const Game& game() const { return record.game; }
    const Position& position() const { return record.game.position(); }
    const Lineup& lineup() const { return record.lineup; }

    /// The game to save or review: once over, it keeps the players who finished it.
    GameRecord asPlayed() const
    {
        GameRecord played = record;
        played.lineup = finishedBy.value_or(record.lineup);
        return played;
    }

    bool isOver() const { return game().isOver(); }
    bool isHumansTurn() const { return !isOver() && lineup()[position().sideToMove()].isHuman(); }
    bool isComputersTurn() const { return !isOver() && !isHumansTurn(); }

    /// Two computers are playing, so the game can be paused and stepped.
    bool isWatched() const { return !isOver() && !lineup().hasHuman(); }

    /// Undo and Redo stop where a human is to move, or after one move if no human plays.
    bool stopsAt(int moveCount) const
    {
        const Mark first = game().start().sideToMove();
        return !lineup().hasHuman() ||
               lineup()[moveCount % 2 == 0 ? first : opponent(first)].isHuman();
    }
    /// How many moves Undo would leave. Empty if there is nothing to undo.
    std::optional<int> undoTarget() const
    {
        for (int count = game().moveCount() - 1; count >= 0; --count) {
            if (stopsAt(count))
                return count;
        }
        return std::nullopt;
    }
};

} // namespace ttt
