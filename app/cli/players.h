#pragma once

// Players as the command line names them.

#include "app/cli/arguments.h"
#include "players/computer_player.h"

namespace ttt::cli {

/// Perfect if the option is not given.
Level levelIn(const Arguments& arguments, const QString& option);

/// The players that --x and --o name, each seated once for all its games. By default a human plays
/// against Perfect.
class Seats {
public:
    /// A program is started at once, and refused if it is not there or cannot play from `start`.
    Seats(const Arguments& arguments, const Position& start, bool humansPlay);

    bool isHuman(Mark side) const { return !m_players[side]; }
    void swapSides() { std::swap(m_players.x, m_players.o); }
    void beginGame(const Position& start);
    /// Has the side to move play its move, or forfeit the game.
    Reply takeTurn(Game& game);

private:
    Random m_random;
    Limits m_limits;
    PerMark<std::unique_ptr<ComputerPlayer>> m_players;
};

/// Why the game was forfeited, and what the player said or played.
QString forfeitToText(const Game& game, const Forfeit& forfeit);

/// For showing a program's own words, which must not be able to steer the terminal.
QString withoutControls(QString text);

} // namespace ttt::cli
