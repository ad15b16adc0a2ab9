#pragma once

// Positions and games from the command line and from standard input. All of it may throw Refusal.

#include "rules/reader.h"

#include <QString>

#include <functional>

namespace ttt::cli {

/// The position that `text` shows, or that its moves lead to.
Position positionIn(const QString& text, const RuleChoices& rules);

/// Calls `use` with the position on each line of standard input, as the line arrives. If the first
/// line is only the start of a drawing or a list, the whole input is one position.
void readPositions(const RuleChoices& rules, const std::function<void(const Position&)>& use);

/// Stops reading once there is more than any game file may hold.
QString restOfInput();

/// Says so on standard error, once for each kind of inference.
void tellWhatWasInferred(const Reading& reading);

/// What is wrong, and where the text has two readings, both and the option that chooses.
QString causeAndRemedy(const NotationError& error);

} // namespace ttt::cli
