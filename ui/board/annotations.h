#pragma once

// Turns the coach's findings into drawings for the board.

#include "coach/explain.h"
#include "model/coach.h"
#include "ui/board/board_picture.h"

namespace ttt {

/// What an idea is about: its lines, boards and fading mark.
Annotations annotationsOf(const Idea& idea);
/// Moves to come, the first of them by `first`.
Annotations annotationsOf(Mark first, const std::vector<Cell>& line);
Annotations annotationsOf(const Advice& advice);

} // namespace ttt
