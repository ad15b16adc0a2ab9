#pragma once

#include "ui/classroom/explorer/stepper.h"

#include <QWidget>

namespace ttt::explorer {

/// The free explorer: the tree, the chosen node, the sentence about the step, and the controls.
class TreePage : public QWidget {
    Q_OBJECT

public:
    explicit TreePage(QWidget* parent = nullptr);

    Stepper& stepper() { return m_stepper; }

protected:
    void hideEvent(QHideEvent*) override { m_stepper.setPlaying(false); }

private:
    Stepper m_stepper;
};

} // namespace ttt::explorer
