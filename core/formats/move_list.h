#pragma once

// Finds the moves in typed lines, and refuses lines that are not one game in the order of play.

#include "formats/typed_moves.h"

namespace ttt {

/// Words, a date or a size with no cell among them, or a tag such as [White "f16"].
bool isTitle(const QString& line);

/// The moves in `lines`, from the one at the index `first`. Titles may stand above and below them.
/// Anything else that is no move is an error.
Expected<TypedMoves, NotationError> findMoves(const QStringList& lines, qsizetype first = 0);

} // namespace ttt
