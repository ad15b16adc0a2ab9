#pragma once

// The rounded panels that the pages are built from.

#include "ui/classroom/explorer/tree/tree_view.h"

namespace ttt {
class PlainLabel;
}

namespace ttt::explorer {

/// An empty panel for other widgets to sit on.
class Card : public QWidget {
public:
    using QWidget::QWidget;

protected:
    void paintEvent(QPaintEvent* event) override;
};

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

/// Says what the current step does and how far the search has come, and reads it out.
class StepCard : public Card {
    Q_OBJECT

public:
    /// `scale` enlarges the text. More can be added below it, to the card's layout.
    explicit StepCard(const Stepper& stepper, qreal scale = 1);

private:
    void showStep();

    const Stepper& m_stepper;
    PlainLabel* m_sentence;
    PlainLabel* m_progress;
};

} // namespace ttt::explorer
