#pragma once

#include "classroom/minimax/trace_cursor.h"

#include <QCoreApplication>

namespace ttt::explorer {

/// Names for the parts of a search, in the learner's language. A `State` argument says only whether
/// the game is a board, with X and O and signed values, or a tree of numbers, with MAX and MIN.
class SearchText {
    Q_DECLARE_TR_FUNCTIONS(SearchText)

public:
    using NodeView = textbook::NodeView;
    using State = textbook::State;

    // In the order of their enumerations.
    static QStringList algorithms();
    static QStringList orders();
    static QStringList evaluations();

    static QString depth(std::optional<int> depth);

    static QString number(int value, const State& game);
    /// "+1", "≤ 0", or "?" while nothing is known.
    static QString score(const NodeView& node);
    /// "α = 3" and "β = +∞"
    static QStringList window(textbook::Window window, const State& game);
    static QString role(Mark side);
    static QString player(Mark side, const State& game);
    static QString toMove(Mark side);
    static QString turn(const State& state);
    static QString unfinished();
    static QString fromTable(const NodeView& answered, const NodeView& original);
    /// The moves from the root, or the node's name in a tree of numbers.
    static QString route(const NodeView& node);

    static QString status(const NodeView& node);
    /// The move that led to the node, and its status.
    static QString title(const NodeView& node);
    /// What the values on the tree mean.
    static QString legend(const textbook::Trace& trace);
    /// Two sentences, either of which may be empty.
    static QString join(const QString& first, const QString& second);
};

/// Whether the table answered for a rotation or reflection, not for the very same position.
bool isMirror(const textbook::NodeView& answered, const textbook::NodeView& original);

} // namespace ttt::explorer
