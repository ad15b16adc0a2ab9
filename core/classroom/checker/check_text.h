#pragma once

#include "classroom/checker/program_check.h"

#include <QCoreApplication>

namespace ttt {

/// What the checker says of a program, as plain text in the player's language. It shows where and
/// why, and never how to write the code.
class CheckText {
    Q_DECLARE_TR_FUNCTIONS(CheckText)

public:
    /// One sentence, which names the root cause. The check is over, and was not stopped.
    static QString verdict(const ProgramCheck& check);
    /// How many moves were checked, a line for each side; and whether the check gave up.
    static QString coverage(const ProgramCheck& check);
    static QString problem(const ProgramProblem& problem, const LearnerProgram& program);
    /// Why LearnerProgram::canPlay() is false.
    static QString cannotPlay(const Rules& rules);
    static QString engineCannotPlay();

    /// "winner gives a wrong answer (12 times)."
    static QString headline(const check::Finding& finding, const ProgramCheck& check);
    /// What the program gave for the example, what is right, and why.
    static QString example(const check::Finding& finding, const ProgramCheck& check);
    /// The likely cause, or the fault that it may follow from. Empty if neither is known.
    static QString cause(const check::Finding& finding, const ProgramCheck& check);
    /// Python, or for a command a line for the shell.
    static QString reproduction(const check::Finding& finding, const ProgramCheck& check);
    static QString reproductionLabel(const LearnerProgram& program);
    /// "It loses as O in 5 moves: a1 b1 a2 b2 a3"
    static QString lostGame(const Game& game);
    /// What the program printed, and whether there was more.
    static QString output(const ProgramOutput& output);

private:
    static QString fault(check::FaultKind kind);
    static QString cause(check::Cause cause);
    static QString failure(const check::Finding& finding, const ProgramCheck& check);
    static QString gave(const check::Finding& finding);
    static QString rightMove(const check::Finding& finding);
    static QString rightAnswer(const check::Question& question);
    static QString located(const QString& text, const check::Place& place);
    static QString subject(const check::Finding& finding, const ProgramCheck& check);
};

} // namespace ttt
