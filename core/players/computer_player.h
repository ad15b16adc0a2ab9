#pragma once

// Who chooses a move when no human does, for the window and the terminal alike.

#include "engine/engine.h"
#include "players/player.h"
#include "rules/game.h"

namespace ttt {

struct Forfeit {
    Ending reason = Ending::Crash; ///< Crash, TimeOut or IllegalMove.
    QString detail{};              ///< What the player said or played, untranslated. May be empty.
};

using Reply = Expected<Cell, Forfeit>;

/// One blocking call for an unfinished position. It returns soon after `Limits::stop` is
/// requested: with its best move so far if it has one, otherwise with a time-out.
using ComputerPlayer = std::function<Reply(const Position&, Seed, const Limits&)>;

/// `player` is neither human nor absent. Use and destroy the result on the thread that made it.
/// Keep it for a whole game, since it may remember things from move to move.
ComputerPlayer seat(const Player& player);

/// Asks for a move, and holds the player to the rules: the reply is a legal move or a forfeit.
Reply askForMove(const ComputerPlayer& player, const Position& position, Seed seed,
                 const Limits& limits);

} // namespace ttt
