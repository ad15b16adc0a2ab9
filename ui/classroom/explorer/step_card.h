#pragma once

#include "ui/classroom/explorer/card.h"

namespace ttt {
class PlainLabel;
}

namespace ttt::explorer {

class Stepper;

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
