#pragma once

// What a game's opening question wants, going by its words, and the ways to type a move.

#include "classroom/checker/playing/console.h"

namespace ttt::check {

struct Option {
    /// What its words suggest. The best for a check come last.
    enum class Promise { Unwanted, Unknown, Computer, Hard, Hardest };

    QString text; ///< To type or click.
    Promise promise = Promise::Unknown;
    bool choosesSide = false; ///< It may decide the marks, or who starts.
};

struct Prompt {
    QString text{};                ///< Its lines of words.
    QString question{};            ///< Its last line.
    std::vector<Option> options{}; ///< Those that it offers, the most promising first.
    QStringList guesses{};         ///< What to try if none of them will do.
    bool seemsToWantAMove = false;
    bool offersLevels = false;
};

Prompt promptOn(const Screen& screen);

/// Each has the texts for nine cells, row by row, though perhaps of a board turned or mirrored.
/// The usual ones come first.
const QList<QStringList>& typedKeymaps();

} // namespace ttt::check
