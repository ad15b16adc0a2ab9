#pragma once

#include "classroom/checker/judging/examinee.h"

#include <QStringList>

#include <chrono>

namespace ttt {

/// A correct, unpruned minimax in Python takes many seconds over the empty board.
constexpr std::chrono::milliseconds timeForAProgram{60'000};

/// Somebody's own program: a Python file or notebook, or else a command.
struct LearnerProgram {
    QString file{};
    QString python{};   ///< Empty for the system's own.
    QString function{}; ///< The one that chooses a move. Empty to have it found.
    QStringList command{};
    QString folder{}; ///< A command's. Empty for the working folder.

    bool operator==(const LearnerProgram&) const = default;

    static bool isPythonFile(const QString& path);
    /// The path of a Python file or of a program, or a command in which quotes keep spaces.
    static LearnerProgram named(const QString& text, const QString& python = {});

    /// The file's name, without its folder.
    QString name() const;
    bool isPython() const { return !file.isEmpty(); }
    /// The shapes of Python file are all for the classic game.
    bool canPlay(const Rules& rules) const;
};

struct RunOptions {
    Mark first = Mark::X;
    std::chrono::milliseconds time = timeForAProgram; ///< For each call.
};

/// Why a program gets no verdict.
struct ProgramProblem {
    enum class Kind {
        NoFile,
        NoPython, ///< `detail` is the one that was named, if any was.
        NoCopy,
        NotConfined,
        NotStarted, ///< A command.
        LoadFailed,
        LoadTimedOut,
        LoadCrashed,
        // It cannot be called.
        NoFunction,       ///< `detail` is the one that was named, if any was.
        UnknownParameter, ///< `detail` is the likeliest function, with that parameter.
        UnknownShape,     ///< `detail` is the likeliest function, and what it raised.
        UnknownAnswers,   ///< `detail` is the likeliest function.
        NeedsSkipped,     ///< `detail` is a name that only the skipped game sets.
        CallFails,        ///< `typed` is the call, and `detail` what it gave.
        // It cannot be played. Each of these says more than those before it.
        NoGame,
        NoBoard,
        GameFailed, ///< `detail` is the error.
        MoveNotTaken,
        BeyondStandIns, ///< `detail` is the error.
        NoReply,
        Floods,
        Hangs,
        OtherSide,
        LevelNotFound,
        LostTrack,
        TooSlow ///< `detail` is the number of games played.
    };

    Kind kind = Kind::NoFile;
    QString detail{}; ///< Untranslated.
    check::Place place{};
    QStringList typed{}; ///< What had been typed into its game.

    bool isBeforeRunning() const { return kind <= Kind::NotStarted; }
    bool isAboutPlay() const { return kind >= Kind::NoGame; }
    bool isAboutTheCall() const { return kind >= Kind::NoFunction && !isAboutPlay(); }
};

} // namespace ttt
