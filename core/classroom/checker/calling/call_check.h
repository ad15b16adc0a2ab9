#pragma once

// Checks a program by calling its functions in every position.

#include "classroom/checker/calling/mover.h"

namespace ttt::check {

/// The rows of the beginners' tutorial, and of CS50.
inline const QStringList tutorialRules{"new_board", "print_board",  "get_move",
                                       "make_move", "check_winner", "check_draw"};
inline const QStringList tutorialPlayers{"get_random_ai_move", "get_ai_move"};
inline const QStringList courseFunctions{"initial_state", "player",   "actions", "result",
                                         "winner",        "terminal", "utility", "minimax"};

/// A row whose sentence says what to write next.
Row unwritten(const QString& name);

/// Settles the row of each function with a contract, but for the moves of the one that chooses
/// them. `mover` has started.
void checkContracts(Mover& mover, const RunOptions& options, Report& report,
                    const std::function<void()>& onChange);

/// Then asks for its move in each position in which one of `sides` has the turn, and looks for the
/// lines at fault. It settles the rows for the computer's moves too, unless the report `isPlayed`.
void checkMoves(Mover& mover, const RunOptions& options, PerMark<bool> sides, Report& report,
                const std::function<void()>& onChange);

} // namespace ttt::check
