#pragma once

#include "storage/pairing.h"

#include <QUuid>

namespace ttt {

/// All that a view needs to show the game. The model sends one with every change.
struct GameState {
    static constexpr int winsInAMatch = 3;

    GameRecord record{};
    std::vector<Cell> undoneMoves{}; ///< What Redo would play, the next move first.
    /// Lines that were undone and then played over, each from the game's start.
    std::vector<std::vector<Cell>> branches{};
    bool scored = true; ///< Whether the result counts.
    QUuid historyId{};  ///< The id of its entry in the history, now or to come.
    std::optional<PerMark<int>> matchBefore{}; ///< In a match, the wins before this game.
    bool paused = false;                       ///< The computer waits to be told to go on.
    bool thinking = false;
    QString forfeitDetail{}; ///< What a player that forfeited said or played. Not stored.

    const Game& game() const { return record.game; }
    const Position& position() const { return record.game.position(); }
    const Lineup& lineup() const { return record.lineup; }
    const Player& playerToMove() const { return lineup()[position().sideToMove()]; }

    bool isOver() const { return game().isOver(); }
    std::optional<Mark> winner() const;
    bool isHumansTurn() const { return !isOver() && playerToMove().isHuman(); }
    bool isComputersTurn() const { return !isOver() && !isHumansTurn(); }
    /// Two computers are playing, so the game can be paused and stepped.
    bool isWatched() const { return !isOver() && !lineup().hasHuman(); }

    /// An outside program has no best move so far, so hurrying it would be a forfeit.
    bool canBeHurried() const { return thinking && playerToMove().kind == PlayerKind::Computer; }

    /// The wins in the match, this game's included.
    std::optional<PerMark<int>> match() const;
    bool endsMatch() const
    {
        return matchBefore && winner() && (*match())[*winner()] >= winsInAMatch;
    }

    /// Undo and Redo stop where a human is to move, or after one move if no human plays.
    bool stopsAt(int moveCount) const;
    /// How many moves Undo would leave. Empty if there is nothing to undo.
    std::optional<int> undoTarget() const;
    /// The moves played, and those undone.
    std::vector<Cell> wholeLine() const;
};

} // namespace ttt
