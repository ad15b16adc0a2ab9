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

/// A level of our engine, or somebody's program. It lives for as long as it has its side, through
/// any number of games. Its calls block, so it is made, used and destroyed on one worker thread.
class ComputerPlayer {
public:
    virtual ~ComputerPlayer() = default;

    virtual void beginGame(const Position& /*start*/) {}
    /// For an unfinished game. It returns soon after `Limits::stop` is requested: with its best
    /// move so far if it has one, otherwise with a time-out.
    virtual Reply chooseMove(const Game& game, Seed seed, const Limits& limits) = 0;
    virtual void endGame() {}
};

/// Somebody's program that has been named, but not started.
class Program {
public:
    virtual ~Program() = default;

    virtual QString name() const = 0;
    virtual bool canPlay(const Rules& rules) const = 0;
    virtual std::unique_ptr<ComputerPlayer> makePlayer() const = 0;
};

Player playerFor(const std::shared_ptr<const Program>& program);

/// `player` is neither human nor absent.
std::unique_ptr<ComputerPlayer> makeComputerPlayer(const Player& player);

/// Asks for a move, and holds the player to the rules: the reply is a legal move or a forfeit.
Reply askForMove(ComputerPlayer& player, const Game& game, Seed seed, const Limits& limits);

} // namespace ttt
