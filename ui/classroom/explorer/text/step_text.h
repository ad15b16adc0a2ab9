#pragma once

#include "classroom/minimax/trace_cursor.h"

#include <QCoreApplication>

namespace ttt::explorer {

/// What a search does and why, in sentences in the learner's language.
class StepText {
    Q_DECLARE_TR_FUNCTIONS(StepText)

public:
    using Cursor = textbook::TraceCursor;
    using NodeView = textbook::NodeView;

    /// What the cursor's step has done.
    static QString sentence(const Cursor& cursor);
    /// Why the node was pruned, skipped, cut short or answered by the table. Otherwise empty.
    static QString reason(const Cursor& cursor, const NodeView& node);
    /// All that is shown about a node, for a screen reader.
    static QString inFull(const Cursor& cursor, const NodeView& node);
    /// Why a leaf is worth what it is.
    static QString leaf(const Cursor& cursor, const NodeView& node);

private:
    static QString entering(const Cursor& cursor, const NodeView& node);
    static QString backingUp(const Cursor& cursor);
    static QString leaving(const Cursor& cursor, const NodeView& node);
    static QString arrival(const NodeView& node);
    static QString boundSetter(const Cursor& cursor, const NodeView& cut);
    static QString conclusion(const Cursor& cursor);
};

} // namespace ttt::explorer
