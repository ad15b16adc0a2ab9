#pragma once

// Checks many programs: a folder by its files, or a class by its students.

#include "classroom/checker/marking/roster.h"
#include "classroom/checker/program_check.h"

namespace ttt::check {

/// The Python files and notebooks in a folder and below it, by name. `skipped` gets the programs
/// in other languages, the archives, the environments and the links.
QStringList pythonFilesIn(const QString& folder, QStringList& skipped);

/// The files that mark() would start from, or a sentence that says why there are none. It runs
/// nothing.
Expected<QStringList, QString> whatWouldRun(const Student& student);

/// The card of the student's program. Of several, it is the one that passes the most checks.
/// `request` has the options. Paths are as within the student's work.
Report mark(const Student& student, const CheckRequest& request, const std::stop_token& stop);

/// Calls `check` with each index below `count`, one on each core, and blocks until all are done or
/// stopped. `onChecked` is called from any thread, but one at a time.
void checkEach(int count, const std::function<Report(int)>& check, const std::stop_token& stop,
               const std::function<void(int, const Report&)>& onChecked);

} // namespace ttt::check
