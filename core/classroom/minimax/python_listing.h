#pragma once

// The searches in Python, as the explorer shows them. Tests run this text in every position.

#include "classroom/minimax/trace_cursor.h"

namespace ttt::textbook {

/// What a line does, where a step of a trace can be said to run it.
enum class Statement { Other, Call, Leaf, LookUp, BackUp, Cut, Return, Store };

struct CodeLine {
    QString text;
    Statement statement = Statement::Other;
    std::optional<Mark> side{}; ///< Whose turn it is for. Empty for a line that both run.
};

using Code = std::vector<CodeLine>;

/// It leaves the game to is_leaf(s), score(s), children(s) and x_to_move(s), and for symmetry
/// mirrors(s). The search starts at value(s).
Code pythonListing(Algorithm algorithm);

// The course's two functions, on the list of nine that the checker's tutorial uses.
Code minimaxListing();
Code bestMoveListing();

/// The places of the lines that the node's latest step ran.
std::vector<int> linesJustRun(const Code& code, const NodeView& node);

} // namespace ttt::textbook
