#pragma once

#include "learn/search/trace_cursor.h"
#include "ui/explorer/card.h"

namespace ttt {
class PlainLabel;
}

namespace ttt::explorer {

class Listing;
class LargeBoard;

/// One node in detail: its board with the value of each move, its variables, and the pseudocode.
class NodePanel : public Card {
    Q_OBJECT

public:
    explicit NodePanel(QWidget* parent = nullptr);

    void showNode(const textbook::TraceCursor& moment, const textbook::NodeView& node);

private:
    struct Variable {
        PlainLabel* value = nullptr;
        PlainLabel* meaning = nullptr;
    };

    static Variable newVariable(const char* name);
    void setTexts() const;
    void showVariables(const textbook::NodeView& node, Algorithm algorithm);

    PlainLabel* m_title;
    PlainLabel* m_turn;
    LargeBoard* m_board;
    Variable m_best = newVariable("best");
    Variable m_alpha = newVariable("alpha");
    Variable m_beta = newVariable("beta");
    Listing* m_listing;
};

} // namespace ttt::explorer
