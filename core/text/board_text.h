#pragma once

#include "rules/game.h"

#include <QCoreApplication>

namespace ttt {

/// What the window says of its board, aloud or beside it.
class BoardText {
    Q_DECLARE_TR_FUNCTIONS(BoardText)

public:
    static QString whole(const Game& game);
    static QString lastMove(const Game& game);
    /// Why a cell that the player chose on the board cannot be played.
    static QString refusal(MoveError error, Cell cell);
};

} // namespace ttt
