#pragma once

#include "classroom/checker/calling/running_program.h"
#include "classroom/checker/judging/report.h"

namespace ttt {

struct CheckRequest {
    LearnerProgram program{};
    RunOptions options{};
    std::optional<PerMark<bool>> sides{}; ///< Empty for those that the program seems to play.
    /// Otherwise a command is called, and a Python file is called or played as suits it.
    bool onlyPlay = false;
    QStringList typed{}; ///< The answers to a game's first questions.
};

enum class Method { Calls, Typing, Clicking };

/// A check, finished or under way.
struct ProgramCheck {
    CheckRequest request{};
    std::optional<ProgramProblem> problem{}; ///< If there is one, there is no verdict.
    ProgramShape shape{};
    check::Report report{};
    ProgramOutput output{};
    Method method = Method::Calls;
};

/// Blocks until the check is over or stopped. `onProgress` is called on this thread, at once for a
/// new fault and otherwise up to ten times a second.
ProgramCheck checkProgram(const CheckRequest& request, const std::stop_token& stop = {},
                          const std::function<void(const ProgramCheck&)>& onProgress = {});

/// What a game shows when the request's lines are typed into it, with those lines.
QString transcriptOf(const CheckRequest& request, const std::stop_token& stop = {});

/// The languages that have a starter: a short bridge to the checker, for a learner to fill in.
QStringList starterLanguages();
QString starterIn(const QString& language);

} // namespace ttt
