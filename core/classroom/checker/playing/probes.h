#pragma once

// Gives a game what it should not take, and sees whether anything changes.

#include "classroom/checker/playing/rule_rows.h"

namespace ttt::check {

/// Settles the rows `taken cell` and `bad input`.
void probeInput(Console& console, const Controls& controls, RuleRows& rows);

/// Whether a program still takes its finished game to go on. It spoils the run.
bool goesOn(GameRun& run, const Controls& controls);

} // namespace ttt::check
