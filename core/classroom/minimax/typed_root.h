#pragma once

#include "classroom/minimax/problem.h"

#include <QCoreApplication>

namespace ttt::textbook {

/// What is wrong with a typed tree of numbers, in the player's language.
class TreeErrorText {
    Q_DECLARE_TR_FUNCTIONS(TreeErrorText)

public:
    static QString of(const TreeError& error);
};

/// Reads a position, a list of moves or a tree of numbers, or says what is wrong with it. What fits
/// the board of `likely` is read under those rules.
Expected<State, QString> readRoot(const QString& text, const Rules& likely, Mark first);

/// A problem as the lessons and examples write it down.
struct WrittenProblem {
    const char* root;
    Options options{};
    Mark first = Mark::X;

    Problem read() const { return {*readRoot(root, {}, first), options}; }
};

} // namespace ttt::textbook
