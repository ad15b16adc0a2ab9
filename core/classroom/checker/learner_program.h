#pragma once

#include "rules/kinds.h"

#include <QStringList>

#include <chrono>

namespace ttt {

/// A correct, unpruned minimax in Python takes many seconds over the empty board.
constexpr std::chrono::milliseconds timeForAProgram{60'000};

/// Somebody's own program: a Python file, or else a command that reads a position on a line and
/// prints a cell on a line.
struct LearnerProgram {
    QString file{};
    QString python{};   ///< Empty for the system's own.
    QString function{}; ///< The one that chooses a move. Empty to have it found.
    QStringList command{};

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

} // namespace ttt
