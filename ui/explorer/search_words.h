#pragma once

#include "learn/search/trace_cursor.h"

#include <QCoreApplication>

namespace ttt::explorer {

/// What a search does and finds, in the learner's language.
class SearchWords {
    Q_DECLARE_TR_FUNCTIONS(SearchWords)

public:
    static QString algorithm(Algorithm algorithm);
    static QString idea(Algorithm algorithm);

    /// "+1", "0", "−∞"
    static QString number(int value);
    /// "+1", "≤ 0"
    static QString score(textbook::Score score);
    /// "MAX" or "MIN"
    static QString role(Mark side);
    static QString toMove(Mark side);
    /// "X to move (MAX)", or how the game ended.
    static QString turn(const Position& position);
    static QString visited(qint64 count);
    static QString fromTable();

    /// The score, or why there is none.
    static QString status(const textbook::NodeView& node);
    /// "X on b2: ≤ 0"
    static QString node(const textbook::NodeView& node);
    /// The node and the value of each of its moves, for a screen reader.
    static QString nodeInFull(const textbook::TraceCursor& moment, const textbook::NodeView& node);
    /// The step that has just been taken.
    static QString sentence(const textbook::TraceCursor& moment);

private:
    static QString entering(const textbook::NodeView& node);
    static QString backingUp(const textbook::TraceCursor& moment);
    static QString leaving(const textbook::TraceCursor& moment);
    static QString afterMove(const textbook::NodeView& node, const QString& sentence);
    static QString atLeaf(const Position& position);
    static QString cutting(const textbook::TraceCursor& moment);
    static QString conclusion(const textbook::TraceCursor& moment);
};

} // namespace ttt::explorer
