#pragma once

#include "ui/classroom/explorer/tree/stepper.h"

#include <QWidget>

class QComboBox;
class QSlider;

namespace ttt::explorer {

/// The free explorer: the tree, the chosen node, the sentence about the step, and the controls.
class ExplorePage : public QWidget {
    Q_OBJECT

public:
    explicit ExplorePage(QWidget* parent = nullptr);

    Stepper& stepper() { return m_stepper; }

protected:
    void hideEvent(QHideEvent*) override { m_stepper.setPlaying(false); }

private:
    QWidget* newControls();
    void setTexts();
    void showStep();

    Stepper m_stepper;
    QAction* m_nextCutOff;
    QSlider* m_timeline;
    QComboBox* m_speed;
};

} // namespace ttt::explorer
