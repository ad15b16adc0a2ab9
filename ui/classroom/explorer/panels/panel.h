#pragma once

#include "ui/classroom/explorer/tree/stepper.h"
#include "ui/classroom/explorer/tree/tree_view.h"
#include "ui/classroom/explorer/widgets.h"

namespace ttt::explorer {

/// What stands beside the tree. One is on show at a time, and that one drives the stepper.
class Panel : public Card {
    Q_OBJECT

public:
    Panel(Stepper& stepper, TreeView& tree) : m_stepper(stepper), m_tree(tree) {}

    /// It has come on show: it puts its search on the tree, and takes the focus.
    virtual void resume() = 0;
    // A presenter's remote has only these two keys, so they must lead all the way through.
    virtual void goForward() { m_stepper.goTo(m_stepper.step() + 1); }
    virtual void goBack() { m_stepper.goTo(m_stepper.step() - 1); }

signals:
    /// While it asks, the words and controls of the steps would give the answer away.
    void asking(bool isAsking);

protected:
    Stepper& stepper() const { return m_stepper; }
    TreeView& tree() const { return m_tree; }

private:
    Stepper& m_stepper;
    TreeView& m_tree;
};

} // namespace ttt::explorer
