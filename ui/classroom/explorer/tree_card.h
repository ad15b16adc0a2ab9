#pragma once

#include "ui/classroom/explorer/card.h"
#include "ui/classroom/explorer/tree_view.h"

namespace ttt {
class PlainLabel;
}

namespace ttt::explorer {

/// A tree, with its legend and the controls for unfolding and zooming.
class TreeCard : public Card {
    Q_OBJECT

public:
    explicit TreeCard(const Stepper& stepper, Content content = Content::Progress);

    TreeView* view() const { return m_view; }

private:
    void showLegend();

    const Stepper& m_stepper;
    TreeView* m_view;
    PlainLabel* m_legend;
};

} // namespace ttt::explorer
