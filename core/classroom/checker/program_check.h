#pragma once

#include "classroom/checker/calling/running_program.h"
#include "classroom/checker/judging/report.h"

namespace ttt {

struct CheckRequest {
    LearnerProgram program{};
    RunOptions options{};
    std::optional<PerMark<bool>> sides{}; ///< Empty for those that the program seems to play.
};

/// A check, finished or under way.
struct ProgramCheck {
    CheckRequest request{};
    std::optional<ProgramProblem> problem{}; ///< If there is one, nothing was checked.
    ProgramShape shape{};
    check::Report report{};
    ProgramOutput output{};
};

/// Blocks until the check is over or stopped. `onProgress` is called on this thread, at once for a
/// new fault and otherwise up to ten times a second.
ProgramCheck checkProgram(const CheckRequest& request, const std::stop_token& stop = {},
                          const std::function<void(const ProgramCheck&)>& onProgress = {});

} // namespace ttt
