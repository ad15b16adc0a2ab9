#pragma once

// Positions and games from the command line and from standard input. All of it may throw Refusal.

#include "formats/notation.h"

#include <functional>

namespace ttt::cli {

Game gameInFile(const QString& path, const RuleChoices& rules);

/// The game or position that `text` is, or the one in the file that it names.
Game gameIn(const QString& text, const RuleChoices& rules);
/// Calls `use` with the position on each line of standard input, as the line arrives. If the first
/// line is only the start of a drawing or a list, the whole input is one position.
void readPositions(const RuleChoices& rules, const std::function<void(const Position&)>& use);

/// The unfinished game or position on each line of a file, of which there is at least one.
std::vector<Game> gamesInFile(const QString& path, const RuleChoices& rules);

/// Stops reading once there is more than any game file may hold.
QString restOfInput();

} // namespace ttt::cli
