#pragma once

#include "classroom/minimax/problem.h"

#include <QString>

namespace ttt::explorer {

/// Reads a position, a list of moves or a tree of numbers, or says what is wrong with it. What fits
/// the board of `likely` is read under those rules.
Expected<textbook::State, QString> readRoot(const QString& text, const Rules& likely, Mark first);

/// A problem as the lessons and examples write it down.
struct WrittenProblem {
    const char* root;
    textbook::Options options{};
    Mark first = Mark::X;

    textbook::Problem read() const { return {*readRoot(root, {}, first), options}; }
};

} // namespace ttt::explorer
