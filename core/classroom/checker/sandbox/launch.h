#pragma once

#include "classroom/checker/learner_program.h"
#include "rules/expected.h"

namespace ttt::check {

/// What is needed to start a program, found out before it is confined.
struct Launch {
    QString folder{};         ///< The one that is copied.
    QString file{};           ///< A Python file in it, or empty for a command.
    QStringList command{};    ///< For a Python file, only the interpreter.
    QStringList readable{};   ///< What it may read besides the system and the copy.
    QStringList pythonPath{}; ///< The interpreter's own sys.path.
};

/// The path of the system's own. Empty if there is none.
QString findPython();

/// Runs none of the program's code.
Expected<Launch, ProgramProblem> launchOf(const LearnerProgram& program);

} // namespace ttt::check
