#pragma once

#include "classroom/checker/python_process.h"

#include <memory>

namespace ttt::check {

/// What a program gives when it is asked for a move.
struct Answer {
    std::optional<Failure> failure{};
    std::optional<Cell> move{}; ///< It may be taken, or off the board.
    QString text{};             ///< As the program writes it.
    QString call{};             ///< A line of Python, or for the shell, that asks the same.
    bool changedBoard = false;
    int outcomes = 1; ///< How many values of `luck` are worth trying.
};

/// Why a program cannot be asked.
struct StartError {
    QString sentence{};
    std::optional<Failure> failure{}; ///< If its own code broke off.
};

/// A program that is kept running between moves, and started again if it ends. It blocks, and stays
/// on the thread that made it.
class Mover {
public:
    struct Description {
        QString function{}; ///< Empty for a command.
        PerMark<bool> sides{true, true};
        QStringList cellNames{};
        /// False if the way to call it was only inferred, so that an exception may be our fault.
        bool isCertain = true;
        /// For each function with a known contract, its `state` and the functions that it `calls`.
        QJsonObject contracts{};
    };

    virtual ~Mover() = default;

    /// Does nothing if it is running already.
    virtual std::optional<StartError> start() = 0;
    /// `luck` steers its use of chance. A negative one only seeds it.
    virtual Answer ask(const Game& game, int luck) = 0;
    /// Adds what it has printed and read, and what was refused.
    virtual void addTo(Report& report) const = 0;

    /// Known once it has started.
    Description description;
    /// It cancels whatever is being waited for.
    std::stop_token stop;
};

/// A command that reads a position on a line and prints a cell on a line. In Ultimate the line is
/// the moves so far. With no `sandbox` it runs as its owner runs it.
std::unique_ptr<Mover> commandMover(const QStringList& command, const Sandbox* sandbox,
                                    const RunOptions& options);

/// A function in a Python file.
class PythonMover : public Mover {
public:
    /// With `onlyContracts`, no function is looked for unless its contract is known.
    PythonMover(const Sandbox& sandbox, const QString& function, const RunOptions& options,
                bool onlyContracts = false);

    std::optional<StartError> start() override;
    Answer ask(const Game& game, int luck) override;
    void addTo(Report& report) const override;

    static QJsonObject requestFor(const Position& position, int luck);
    static Answer answerIn(const PythonProcess::Reply& reply);
    /// Sends any request to the loaded file.
    PythonProcess::Reply send(const QJsonObject& request, std::chrono::milliseconds time);
    /// Runs `test` on a fresh copy of the file, with `edit` unless that is null. False if the copy
    /// cannot be made.
    bool onTrial(const QJsonValue& edit, const std::function<bool()>& test);
    const PythonProcess& process() const { return m_process; }

private:
    PythonProcess m_process;
    QJsonObject m_load; ///< The request.
    std::chrono::milliseconds m_time;
    ProgramOutput m_output;
    bool m_isOnTrial = false;
    bool m_trialHasEnded = false;
};

} // namespace ttt::check
