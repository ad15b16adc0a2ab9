#pragma once

#include "players/player.h"
#include "rules/game.h"

#include <QDateTime>

namespace ttt {

/// What helped the players during a game.
struct Assistance {
    bool undo = false;
    bool hints = false;
    bool playersChanged = false;
    bool givenStart = false; ///< Its first moves were opened or pasted, not played.

    bool operator==(const Assistance&) const = default;
};

/// A game as it is saved, resumed and kept in the history.
struct GameRecord {
    Game game{};
    Lineup lineup{};
    Assistance assistance{};
    QDateTime finishedAt{}; ///< Invalid while the game goes on, or if a file does not say.
    /// It came from a record whose program draws row 1 at the top, so stones are drawn so too.
    bool rowsFromTop = false;

    bool operator==(const GameRecord&) const = default;
    /// Whether every move was the players' own.
    bool isUnaided() const { return assistance == Assistance() && game.start().markCount() == 0; }
};

} // namespace ttt
