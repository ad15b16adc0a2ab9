#include "ui/classroom/explorer/step_card.h"

#include "ui/classroom/explorer/controls.h"
#include "ui/classroom/explorer/step_text.h"
#include "ui/classroom/explorer/stepper.h"
#include "ui/common/live_text.h"

#include <QBoxLayout>

namespace ttt::explorer {

StepCard::StepCard(const Stepper& stepper, qreal scale)
    : m_stepper(stepper), m_sentence(newLabel("sentence", 1.2 * scale)),
      m_progress(newLabel("progress", (1 + scale) / 2))
{
    // Room for two lines, so that the tree above keeps its size from step to step.
    m_sentence->setMinimumHeight(2 * m_sentence->fontMetrics().lineSpacing() + 2);
    m_progress->setWordWrap(false);
    m_progress->setAlignment(Qt::AlignTrailing | Qt::AlignVCenter);
    m_progress->setMuted();
    auto* words = new QHBoxLayout;
    words->setSpacing(16);
    words->addWidget(m_sentence, 1);
    words->addWidget(m_progress);
    newCardColumn(this)->addLayout(words);

    connect(&stepper, &Stepper::stepChanged, this, [this] {
        showStep();
        if (isVisible() && isActiveWindow() && !m_stepper.isRacing())
            announce(this, m_sentence->text());
    });
    keepTranslated(this, [this] { showStep(); });
}

void StepCard::showStep()
{
    if (!m_stepper.trace()) {
        m_sentence->setText(tr("Searching…"));
        return;
    }
    m_sentence->setText(StepText::sentence(m_stepper.cursor()));
    m_progress->setText(
        tr("Step %L1 of %L2").arg(m_stepper.step() + 1).arg(m_stepper.lastStep() + 1) + '\n' +
        tr("Positions visited: %L1").arg(m_stepper.cursor().visitedCount()));
}

} // namespace ttt::explorer
