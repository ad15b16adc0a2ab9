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
    bool skipsSleep = false;  ///< Where the kernel can see to it.
};

/// The path of the system's own. Empty if there is none.
QString findPython();

/// A sentence if its file, its command or Python is not there. It runs nothing.
QString whatIsMissing(const LearnerProgram& program);

/// Runs none of the program's code. The error is a sentence.
Expected<Launch, QString> launchOf(const LearnerProgram& program);

} // namespace ttt::check
