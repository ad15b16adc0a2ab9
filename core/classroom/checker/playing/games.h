#pragma once

// Plays all the games of one opening.

#include "classroom/checker/move_tally.h"
#include "classroom/checker/playing/coverage.h"
#include "classroom/checker/playing/rule_rows.h"

namespace ttt::check {

/// The way to a fault, to be played again.
struct Example {
    Controls controls{};
    std::vector<Choice> choices{}; ///< The first has only the luck of the start.
    Position position{};           ///< After the last of them.
};

/// Which mark the computer has, and whether it starts.
struct Order {
    Mark side = Mark::O;
    bool starts = false;

    auto operator<=>(const Order&) const = default;
};

/// The computer's choices in one order.
struct ComputersMoves {
    MoveTally tally{};
    Row best = Row::of(Check::BestMoves);
    std::vector<Example> examples{};
};

/// What the games have shown. Only one thread uses it at a time.
struct GameFindings {
    RuleRows rules{};
    std::map<Check, std::vector<Example>> examples{}; ///< For the rules that fail.
    std::map<Order, ComputersMoves> moves{};          ///< In the latest opening.
    int games = 0;
    bool hasTimedOut = false;

    bool hasWrongMove() const;
};

/// The program, and what is asked of it.
struct GameSetup {
    /// A new console may be made on any thread.
    std::function<std::unique_ptr<Console>()> makeConsole;
    PerMark<bool> sides{true, true};
    std::stop_token stop{};
};

/// Plays until every game is played, and returns true; or until `goOn`, which is called after each
/// game and by one thread at a time, returns false. If there are many games, further
/// threads play them too, each with a console of its own.
bool playGames(Console& console, const GameSetup& setup, const Controls& controls,
               GameFindings& findings, const std::function<bool()>& goOn);

} // namespace ttt::check
