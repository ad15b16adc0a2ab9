#pragma once

#include "coach/puzzles/puzzle.h"

namespace ttt {

/// What comes of the player's move in a puzzle.
struct Response {
    enum class Kind {
        GoesOn, ///< The move is right, and there is more to do.
        Solved,
        Loses,
        WinsLater, ///< It wins, but not in time.
        MissesWin  ///< It neither wins in time nor is seen to lose.
    };

    Kind kind = Kind::Solved;
    /// The opponent's reply, if there is one. After a move that loses, the play to the end.
    std::vector<Cell> line{};
    std::optional<Puzzle> rest{}; ///< What is left to solve after the reply, if it goes on.

    bool isWrong() const { return kind != Kind::GoesOn && kind != Kind::Solved; }
};

/// Answers a legal move with the opponent's best. If it is stopped, the result means nothing.
Response respond(const Puzzle& puzzle, Cell move, const std::stop_token& stop = {});

} // namespace ttt
