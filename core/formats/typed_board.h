#pragma once

// Finds the board in typed text: a list in brackets, or a drawing.

#include "formats/grid.h"

namespace ttt {

struct TypedBoard {
    std::vector<Grid> grids; ///< One, or two if the text could mean either.
    qsizetype begin = 0;     ///< The index of its first line.
    qsizetype end = 0;       ///< The index of the line after its last.
};

/// `lines` are in plain characters. Only a title may stand above the board.
std::optional<TypedBoard> findBoard(const QStringList& lines, WantedSize wanted);
/// An error if the board is rather two boards, or if the title or the caption next to it is rather
/// a row with a word in it.
std::optional<NotationError> doubtAbout(const TypedBoard& board, const QStringList& lines,
                                        WantedSize wanted);
/// For lines in which no board was found: the word or the row that is most likely at fault.
NotationError whyNoBoard(const QStringList& lines);

} // namespace ttt
