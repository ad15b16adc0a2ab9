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
    /// What a program that has passed was asked, and what its author might try next.
    static QString whatWasChecked(const ProgramCheck& check);
    static QString whatNext(const ProgramCheck& check);
    /// How far a running check has got.
    static QString progress(const ProgramCheck& check);
    /// For a table: "Correct", "Faulty" or "Not checked".
    static QString result(const ProgramCheck& check);
    /// One line: the verdict, with its likely cause or its wrong call.
    static QString summary(const ProgramCheck& check);
    /// Why LearnerProgram::canPlay() is false.
    static QString cannotPlay(const Rules& rules);
    static QString engineCannotPlay();

    /// "winner gives a wrong answer (12 times)."
    static QString headline(const check::Finding& finding, const ProgramCheck& check);
    /// What the program gave for the example, what is right, and why.
    static QString example(const check::Finding& finding, const ProgramCheck& check);
    /// The likely cause, or the fault that it may follow from. Empty if neither is known.
    static QString cause(const check::Finding& finding, const ProgramCheck& check);
    /// Python, a line for the shell, or what to type or click.
    static QString reproduction(const check::Finding& finding, const ProgramCheck& check);
    static QString reproductionLabel(const ProgramCheck& check);
    /// The deepest call that goes wrong. Empty if that cannot be told.
    static QString wrongCall(const check::Trace& trace);
    /// The headings of a table of traced calls, and a call's cells.
    static QStringList traceHeadings();
    static QStringList traceRow(const check::TracedCall& call);
    /// "x../.o./..."
    static QString board(const check::TracedCall& call);
    /// "It loses as O in 5 moves: a1 b1 a2 b2 a3"
    static QString lostGame(const ProgramCheck& check);
    /// What the program printed, and whether there was more.
    static QString output(const ProgramOutput& output);

private:
    static QString obstacle(const ProgramProblem& problem);
    static QString inputs(const std::vector<std::string>& typed);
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
