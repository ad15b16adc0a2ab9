#pragma once

#include "ui/classroom/explorer/panels/panel.h"

namespace ttt::explorer {

class LargeBoard;
class Listing;

/// Explore: the chosen node in detail, with the value of each move, its variables, and the code.
class NodePanel : public Panel {
    Q_OBJECT

public:
    NodePanel(Stepper& stepper, TreeView& tree);

    /// It shows from its start, once the panel does.
    void setTrace(const SharedTrace& trace);
    void resume() override;
    bool isMidway() const { return m_step > 0; }

private:
    void showChosen();
    static QString variablesOf(const textbook::NodeView& node, bool hasWindow);

    SharedTrace m_trace;
    int m_step = 0;
    PlainLabel* m_title;
    PlainLabel* m_turn;
    LargeBoard* m_board;
    PlainLabel* m_facts; ///< Its variables, or why it has none.
    Listing* m_listing;
};

} // namespace ttt::explorer
