#pragma once

#include "rules/rules.h"

#include <QCoreApplication>
#include <QStringList>

#include <chrono>

namespace ttt {

/// A correct, unpruned minimax in Python takes many seconds over the empty board.
constexpr std::chrono::milliseconds timeForAProgram{60'000};

/// Starting gets this long, or as long as a move if that is more.
constexpr std::chrono::milliseconds leastTimeToStart{10'000};

/// The context of the checker's sentences. They say where and why, and never how to write the code.
struct CheckText {
    Q_DECLARE_TR_FUNCTIONS(CheckText)
};

/// Somebody's own program: a Python file or notebook, or else a command.
struct LearnerProgram {
    QString file{};
    QString python{};   ///< Empty for the system's own.
    QString function{}; ///< The one that chooses a move. Empty to have it found.
    QStringList command{};
    QString folder{}; ///< The one that is copied. Empty for a file's own, or the working folder.

    bool operator==(const LearnerProgram&) const = default;

    static bool isPythonFile(const QString& path);
    /// The path of a Python file or of a program, or a command in which quotes keep spaces.
    static LearnerProgram named(const QString& text, const QString& python = {});

    /// The file's name, without its folder.
    QString name() const;
    bool isPython() const { return !file.isEmpty(); }
    /// Empty if it can. A Python file plays only the classic game.
    QString whyItCannotPlay(const Rules& rules) const;
};

struct RunOptions {
    Mark first = Mark::X;
    std::chrono::milliseconds time = timeForAProgram; ///< For each move.
};

} // namespace ttt
