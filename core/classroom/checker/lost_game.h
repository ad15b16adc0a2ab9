#pragma once

#include "rules/game.h"

#include <map>

namespace ttt::check {

/// A program's legal move in each position, by SolvedGame::codeOf().
using MovesByCode = std::map<int, Cell>;

/// The shortest game in which the program makes `moves` as one of `sides`, and the other side
/// completes a line.
std::optional<Game> shortestLoss(const Position& start, PerMark<bool> sides,
                                 const MovesByCode& moves);

} // namespace ttt::check
