#pragma once

#include "ui/classroom/explorer/tree/stepper.h"
#include "ui/classroom/explorer/widgets.h"

class QSlider;

namespace ttt::explorer {

/// Says what the current step does, and reads it out. Below that are the controls for moving
/// through the search.
class StepBar : public Card {
    Q_OBJECT

public:
    /// `back` and `forward` belong to the window, since a lesson takes them too.
    StepBar(Stepper& stepper, QAction* back, QAction* forward);

private:
    void showStep();

    Stepper& m_stepper;
    PlainLabel* m_sentence;
    PlainLabel* m_progress;
    QAction* m_nextCutOff;
    QSlider* m_timeline;
};

} // namespace ttt::explorer
