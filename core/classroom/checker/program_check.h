#pragma once

#include "classroom/checker/report.h"

#include <stop_token>

namespace ttt::check {

struct CheckRequest {
    LearnerProgram program{};
    RunOptions options{};
    std::optional<PerMark<bool>> sides{}; ///< Empty for those that the program seems to play.
    /// Otherwise a command is called, and a Python file is played if it is a game.
    bool onlyPlay = false;
    QStringList typed{}; ///< The answers to a game's first questions.
};

/// Blocks until the check is over or stopped. `onProgress` is called at once when a row is settled,
/// and otherwise up to ten times a second, from any thread but one at a time.
Report checkProgram(const CheckRequest& request, const std::stop_token& stop = {},
                    const ReportListener& onProgress = {});

// The cards of programs that are not run.

/// The tutorial's steps, of which none is written.
Report emptyCard();
Report untried(const QString& reason);
Report failedToStart(const Failure& failure);

/// The languages that have a starter: a short bridge to the checker, for a learner to fill in.
QStringList starterLanguages();
QString starterIn(const QString& language);

} // namespace ttt::check
