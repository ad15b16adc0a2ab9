#pragma once

// The forms in which a position or a game is copied. readTyped() reads each of them back, so a
// game that O started says whose turn it is.

#include "formats/notation.h"

namespace ttt {

enum class PositionForm { Notation, Drawing, PythonList };

QString toCopiedText(const Position& position, PositionForm form);
/// The moves, below the starting position where that is needed to read them back.
QString toCopiedText(const Game& game);

} // namespace ttt
