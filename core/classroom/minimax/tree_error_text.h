#pragma once

#include "classroom/minimax/number_tree.h"

#include <QCoreApplication>

namespace ttt {

/// What is wrong with a typed tree of numbers, in the player's language.
class TreeErrorText {
    Q_DECLARE_TR_FUNCTIONS(TreeErrorText)

public:
    static QString of(const textbook::TreeError& error);
};

} // namespace ttt
