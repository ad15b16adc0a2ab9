#pragma once

#include <QWidget>

namespace ttt {
class PlainLabel;
}

namespace ttt::explorer {

class NodePanel;
class Stepper;
class TreeView;

/// The tree, the chosen node, the sentence about the step, and the controls for stepping.
class TreePage : public QWidget {
    Q_OBJECT

public:
    explicit TreePage(Stepper& stepper, QWidget* parent = nullptr);

private:
    QWidget* newSplitter();
    QWidget* newFooter();
    QWidget* newStepCard();
    void exportTree();
    void showStep();
    void showChosen();

    Stepper& m_stepper;
    TreeView* m_tree;
    NodePanel* m_panel;
    PlainLabel* m_sentence;
    PlainLabel* m_progress;
};

} // namespace ttt::explorer
