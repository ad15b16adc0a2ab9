#pragma once

#include "rules/position.h"

#include <map>

namespace ttt {

/// Why a game is over.
enum class Ending {
    OnTheBoard,   ///< By a line, or with no move left.
    Repetition,   ///< A position has occurred for the third time.
    DeadPosition, ///< The players stopped, since nobody could win any more.
    Resignation,
    // A computer player's forfeits.
    Crash,
    TimeOut,
    IllegalMove
};

struct Result {
    Outcome outcome = Outcome::Draw;
    Ending reason = Ending::OnTheBoard;

    bool operator==(const Result&) const = default;
    std::optional<Mark> winner() const { return winnerOf(outcome); }
};

/// A starting position and the legal moves played from it. It alone says how a game has ended.
class Game {
public:
    Game() = default;
    explicit Game(const Position& start) : m_start(start), m_position(start) {}

    bool operator==(const Game&) const = default;

    const Rules& rules() const { return m_start.rules(); }
    const Position& start() const { return m_start; }
    const std::vector<Cell>& moves() const { return m_moves; }
    int moveCount() const { return static_cast<int>(m_moves.size()); }
    const Position& position() const { return m_position; }
    std::optional<Cell> lastMove() const;
    /// The side that makes the move at `index`, counted from 0.
    Mark sideOfMove(int index) const;
    /// Empty while the game goes on.
    std::optional<Result> result() const;
    bool isOver() const { return result().has_value(); }
    /// Whether the present position has occurred before in this game.
    bool isRepeating() const;

    /// Plays the move, or says why not and changes nothing.
    [[nodiscard]] std::optional<MoveError> play(Cell move);
    /// The game with one more move. Throws IllegalMove.
    Game after(Cell move) const;
    /// Ends the game before the board does. False, and no change, if it cannot end that way now.
    [[nodiscard]] bool stop(Result result);
    /// Ends an unfinished game as a loss for `loser`, by resignation or forfeit.
    void concede(Mark loser, Ending reason);
    /// The game as it stood after its first `count` moves.
    Game firstMoves(int count) const;

private:
    Position m_start;
    std::vector<Cell> m_moves;
    Position m_position;
    std::optional<Result> m_stopped;
    std::map<std::uint32_t, int> m_occurrences; ///< By Position::repetitionKey().
};

} // namespace ttt
