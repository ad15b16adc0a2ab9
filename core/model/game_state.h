#pragma once

#include "formats/game_record.h"
#include "model/clock.h"
#include "model/game_tree.h"

#include <QUuid>

namespace ttt {

/// The first moves of a game with a fair start, which nobody chose and nobody can take back.
struct Opening {
    int length = 0;          ///< 0 until one has been found.
    bool isRepeated = false; ///< The last game of the match had it too, with the colours reversed.
};

/// All that a view needs to show the game. The model sends one with every change.
struct GameState {
    static constexpr int winsInAMatch = 3;

    GameRecord record{};
    /// The moves played as its main line, then those undone, and lines that were played over.
    GameTree tree{};
    bool isVisit = false; ///< It was opened, pasted or set up.
    /// A human has made moves or variations in it here, which the history does not have.
    bool hasMovesToLose = false;
    bool scored = true; ///< Whether the result counts.
    QUuid historyId{};  ///< The id of its entry in the history, now or to come.
    std::optional<PerMark<int>> matchBefore{}; ///< In a match, the wins before this game.
    std::optional<Clock> clock{};
    std::optional<Opening> opening{};
    bool paused = false; ///< The computer and the clock wait to be told to go on.
    bool thinking = false;
    QString forfeitDetail{}; ///< What a player that forfeited said or played. Not stored.

    const Game& game() const { return record.game; }
    const Position& position() const { return record.game.position(); }
    const Lineup& lineup() const { return record.lineup; }
    const Player& playerToMove() const { return lineup()[position().sideToMove()]; }

    bool isOver() const { return game().isOver(); }
    std::optional<Mark> winner() const;
    bool awaitsOpening() const { return opening && opening->length == 0; }
    /// How many of the moves the players have made themselves.
    int ownMoveCount() const { return game().moveCount() - opening.value_or(Opening()).length; }
    bool isHumansTurn() const { return !isOver() && !awaitsOpening() && playerToMove().isHuman(); }
    bool isComputersTurn() const
    {
        return !isOver() && !awaitsOpening() && !playerToMove().isHuman();
    }
    /// The clock starts with the first move.
    bool isOnTheClock() const { return clock && !isOver() && ownMoveCount() > 0; }
    bool canBePaused() const { return isComputersTurn() || isOnTheClock(); }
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
    /// What Redo would play, the next move first.
    std::vector<Cell> undoneMoves() const { return tree.movesAfter(game().moveCount()); }

    bool hasBegun() const { return !tree.isEmpty() || isWorthKeeping(); }
    bool hasMatchScore() const { return matchBefore && !endsMatch() && *match() != PerMark<int>(); }
    /// Whether a player would miss it.
    bool isWorthKeeping() const { return hasMovesToLose || hasMatchScore(); }
    /// Whether it would matter to its record to be shown the engine's opinion.
    bool canBeHelped() const
    {
        return !isOver() && lineup().hasHuman() && !record.assistance.hints;
    }

    /// The match goes on if the players have only changed sides or names.
    void setLineup(const Lineup& lineup);
};

} // namespace ttt
