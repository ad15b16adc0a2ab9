#pragma once

// Checks a whole class's submissions.

#include "classroom/checker/program_check.h"

namespace ttt::check {

/// The Python files and notebooks in a folder and below it, by name. Hidden folders and virtual
/// environments are left out.
QStringList submissionsIn(const QString& folder);

/// Checks each file as `request` asks, one on each core, and blocks until all are done or stopped.
/// `onChecked` gets each file's place and its report, from any thread but one at a time.
void checkEach(const QStringList& files, const CheckRequest& request, const std::stop_token& stop,
               const std::function<void(int, const Report&)>& onChecked);

} // namespace ttt::check
