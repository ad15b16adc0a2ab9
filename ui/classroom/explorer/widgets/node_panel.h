#pragma once

#include "classroom/minimax/trace_cursor.h"
#include "ui/classroom/explorer/widgets/cards.h"

namespace ttt {
class PlainLabel;
}

namespace ttt::explorer {

class Listing;
class LargeBoard;

/// One node in detail: its board with the value of each move, its variables, and the code.
class NodePanel : public Card {
    Q_OBJECT

public:
    explicit NodePanel(QWidget* parent = nullptr);

    void showNode(const textbook::TraceCursor& cursor, const textbook::NodeView& node);

private:
    static QString variablesOf(const textbook::NodeView& node, bool hasWindow);

    PlainLabel* m_title;
    PlainLabel* m_turn;
    LargeBoard* m_board;
    PlainLabel* m_facts; ///< Its variables, or why it has none.
    Listing* m_listing;
};

} // namespace ttt::explorer
