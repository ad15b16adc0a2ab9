#pragma once

// The whole check: asks a program everything, and works out what is wrong with it.

#include "classroom/checker/judging/report.h"

namespace ttt::check {

struct Plan {
    Mark first = Mark::X;
    PerMark<bool> sides{true, true};
    CallGraph calls{}; ///< Empty for a program that only chooses moves.
};

/// The check gives up after this many time-outs, or once calls that hang, crash, recurse without
/// end or run out of memory have taken this long together.
constexpr int mostTimeOuts = 3;
constexpr std::chrono::seconds mostTimeLost{10};

/// `onAnswer` is given the report so far after each answer. Causes and the lost game come last.
Report examine(Examinee& program, const Plan& plan,
               const std::function<void(const Report&)>& onAnswer = {});

} // namespace ttt::check
