#pragma once

#include "rules/game.h"

#include <QCoreApplication>

namespace ttt {

/// The board in words, for someone who cannot see it.
class BoardText {
    Q_DECLARE_TR_FUNCTIONS(BoardText)

public:
    static QString whole(const Game& game);
    static QString lastMove(const Game& game);
};

} // namespace ttt
