#pragma once

// The searches in Python, as the explorer shows them. A test runs this text in every position.

#include "classroom/minimax/trace_cursor.h"

namespace ttt::textbook {

/// What a line does, where a step of a trace can be said to run it.
enum class Statement { Other, Call, Leaf, LookUp, BackUp, Cut, Return, Store };

struct CodeLine {
    QString text;
    Statement statement = Statement::Other;
    std::optional<Mark> side{}; ///< Whose function it is in. Empty for one that both use.
};

/// It leaves the game to is_leaf(s), score(s), children(s) and x_to_move(s), and for symmetry
/// mirrors(s). The search starts at value(s).
std::vector<CodeLine> pythonListing(Algorithm algorithm);

/// Whether the node's latest step ran this line.
bool hasJustRun(const CodeLine& line, const NodeView& node);

} // namespace ttt::textbook
