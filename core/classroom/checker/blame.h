#pragma once

#include "classroom/checker/python_process.h"

namespace ttt::check {

/// How to try a program with an edit in it.
struct EditTests {
    /// Whether it is right in the failing example of that number.
    std::function<bool(const Edit&, int example, std::chrono::milliseconds time)> mendsExample{};
    int examples = 0;
    /// How long the first example took when it was traced.
    std::chrono::milliseconds tracedTime{};
    /// Whether it is right everywhere else too.
    std::function<bool(const Edit&)> mendsAll{};
};

/// The most failing examples that are worth keeping for this.
constexpr int mostExamples = 30;

/// Tries the trace's edits in order, for up to 40 s. Lines are blamed only if those that make the
/// program right are on one line or two. Otherwise it gives the trace's calls.
Blame findBlame(const Trace& trace, const EditTests& tests, const std::stop_token& stop);

} // namespace ttt::check
