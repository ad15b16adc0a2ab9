#pragma once

#include "classroom/checker/marking/programs.h"
#include "classroom/checker/program_check.h"

namespace ttt::check {

/// Builds a program in C, C++ or Java with the compiler that is installed, confined as the program
/// will be, and then plays it. `request` has the options.
Report buildAndCheck(const Program& program, const QString& folder, CheckRequest request,
                     const std::stop_token& stop);

} // namespace ttt::check
