#pragma once

#include "classroom/checker/judging/examinee.h"
#include "classroom/checker/sandbox/sandbox.h"
#include "players/child_process.h"

#include <memory>

namespace ttt {

/// What a program offers, and how to write a call of it.
struct ProgramShape {
    QString function{}; ///< The one that chooses a move. Empty for a command.
    PerMark<bool> sides{true, true};
    check::CallGraph calls{};
    QStringList files{}; ///< The Python file, and the neighbours that it imports.
    /// A line of Python, or for the shell, that puts the question and prints the answer. With
    /// `showBoard` it prints the board afterwards too.
    std::function<QString(const check::Question&, bool showBoard)> lineFor{};

    /// Only the board was guessed, and the function was seen to search it.
    bool readsOurBoard = false;

    QString nameOf(check::Function which) const;
};

/// A program that is kept running between questions, and started again if it dies or is killed.
/// It blocks, and stays on the thread that made it.
class RunningProgram : public check::Examinee {
public:
    static std::unique_ptr<RunningProgram> of(const LearnerProgram& program,
                                              const RunOptions& options);

    /// Does nothing if it is running already.
    std::optional<ProgramProblem> start();
    void ask(std::span<const check::Question> questions, const Listener& heard) override;
    void forget() override;
    /// A stop cancels whatever is being waited for.
    void setStop(std::stop_token stop) { m_stop = std::move(stop); }

    /// Known once it has started.
    const ProgramShape& shape() const { return m_shape; }
    const ProgramOutput& output() const { return m_output; }

protected:
    RunningProgram(LearnerProgram program, const RunOptions& options)
        : m_program(std::move(program)), m_options(options)
    {
    }

    const LearnerProgram& program() const { return m_program; }
    const RunOptions& options() const { return m_options; }
    ChildProcess& run();
    const check::Sandbox& sandbox() const { return *m_sandbox; }
    /// The errors are Crash, OutOfMemory and TimeOut, which a stop is too.
    Expected<QByteArray, check::FaultKind> readLine(QDeadlineTimer deadline);
    /// For a question outside the usual ones. Empty if it gives no answer.
    QByteArray exchange(const QByteArray& line);
    void clearOutput() { m_output = {}; }

private:
    /// Calls run(), and waits until the program is ready for questions.
    virtual Expected<ProgramShape, ProgramProblem> launch() = 0;
    /// How many questions may be sent before the first is answered.
    virtual std::size_t batchSize() const = 0;
    virtual QByteArray encode(const check::Question& question) const = 0;
    /// The time is filled in if this leaves it at zero.
    virtual check::Answer decode(const QByteArray& line, const check::Question& question) const = 0;

    check::Answer timedAnswer(std::span<const check::Question> waiting);
    /// The questions after the first may be sent along with it.
    check::Answer answerToFirst(std::span<const check::Question> waiting);
    void send(std::span<const check::Question> questions);

    LearnerProgram m_program;
    RunOptions m_options;
    std::optional<check::Sandbox> m_sandbox;
    ProgramShape m_shape;
    ProgramOutput m_output;
    std::stop_token m_stop;
    std::optional<ChildProcess> m_process; ///< After m_output, which it writes to.
    std::size_t m_unanswered = 0;          ///< Questions that this run has been sent.
    bool m_hasAnswered = false;            ///< In this run.
};

} // namespace ttt
