#pragma once

// A whole game, as a person at its terminal or its window meets it.

#include "classroom/checker/judging/report.h"
#include "classroom/checker/learner_program.h"

#include <memory>
#include <stop_token>

namespace ttt::check {

/// What a program has printed since the last line was typed, and how it stands now.
struct Screen {
    enum class State {
        Waiting, ///< For a line or a click.
        Quiet,   ///< It seems to wait, but may be thinking.
        Ended,
        TimedOut, ///< Or the check was stopped.
        Flooded
    };
    /// Only the end of a longer text is kept.
    static constexpr qsizetype longestText = 8'000;

    State state = State::Ended;
    QString text{};
    std::optional<Answer> failure{};
    bool failureMayBeOurs = false; ///< It came from a stand-in for a window library.
    bool usedChance = false;
    std::optional<ProgramProblem> problem{}; ///< Why it did not start.
    Trace trace{};

    bool isWindow = false;
    QList<QStringList> keymaps{}; ///< In a window: each may be the clicks for the nine cells.
    QStringList choices{};        ///< In a window: what else can be clicked.

    bool takesInput() const { return state == State::Waiting || state == State::Quiet; }
};

/// It blocks, and stays on the thread that made it. The program ends with it.
class Console {
public:
    virtual ~Console() = default;

    /// Goes back to the program's start.
    virtual Screen begin() = 0;
    /// The last screen takes input.
    virtual Screen type(const QString& line) = 0;

    /// Whether it goes back without running the program again. The same lines then give the same
    /// screens, even by chance, until forget().
    virtual bool remembers() const { return false; }
    virtual void forget() {}
    /// Has the next line's screen trace the search that leads to `move`, where that can be done.
    virtual void traceNext(const Position&, Cell /*move*/) {}
    /// While lines are typed on trial, a program that loops on bad input is given up sooner.
    virtual void setOnTrial(bool) {}
    /// Whether its source speaks of levels of difficulty.
    virtual bool hasLevels() const { return false; }
    /// The Python files that it has run.
    virtual QStringList files() const { return {}; }
};

/// Runs a Python file unchanged, with stand-ins for its terminal and its window.
std::unique_ptr<Console> pythonConsole(const LearnerProgram& program, const RunOptions& options,
                                       const std::stop_token& stop);
/// Runs a command in a terminal of its own.
std::unique_ptr<Console> terminalConsole(const QStringList& command, const RunOptions& options,
                                         const std::stop_token& stop);

} // namespace ttt::check
