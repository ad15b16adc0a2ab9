#pragma once

// The m,n,k games: on a board of m by n cells, k marks in a row end the game. Tic-tac-toe is 3,3,3.

#include "rules/kind.h"

namespace ttt {

// The other parts of the Kind.
namespace mnk {
const Searcher& searcher();
IdeaTable ideas(const Position& position);
const KindText& words();
} // namespace mnk

// What mnk::ideas() gives for Rules::isFiveInARow().
namespace five {
IdeaTable ideas(const Position& position);
} // namespace five

} // namespace ttt
