#pragma once

#include "rules/position.h"

namespace ttt {

/// A starting position and the legal moves played from it. All else is derived.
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

    /// Plays the move, or says why not and changes nothing.
    [[nodiscard]] std::optional<MoveError> play(Cell move);
    /// The game as it stood after its first `count` moves.
    Game firstMoves(int count) const;

private:
    Position m_start;
    std::vector<Cell> m_moves;
    Position m_position;
};

} // namespace ttt
