#include "ui/classroom/explorer/step_bar.h"

#include "ui/classroom/explorer/text/step_text.h"

#include <QAction>
#include <QBoxLayout>
#include <QSlider>

namespace ttt::explorer {

StepBar::StepBar(Stepper& stepper, QAction* back, QAction* forward)
    : m_stepper(stepper), m_timeline(new QSlider(Qt::Horizontal))
{
    m_sentence = addLabel(column(), "sentence", TextStyle::Strong);
    m_sentence->reserveLines(2); // so that the tree above keeps its size from step to step

    QBoxLayout* controls = addRow();
    addToolButton(controls, back);
    addToolButton(controls, forward);
    addToolButton(controls, newAction(this, "stepOver", tr("Step Over"), "Ctrl+Down", [this] {
                      m_stepper.goTo(m_stepper.trace()->stepOver(m_stepper.step()));
                  }));
    m_nextCutOff = newAction(this, "nextCutOff", tr("Next Cut-off"), "C", [this] {
        m_stepper.goTo(m_stepper.trace()->cutOffAfter(m_stepper.step()).value());
    });
    addToolButton(controls, m_nextCutOff);
    newAction(this, "firstStep", tr("First Step"), "Ctrl+Home", [this] { m_stepper.goTo(0); });
    newAction(this, "lastStep", tr("Last Step"), "Ctrl+End",
              [this] { m_stepper.goTo(m_stepper.lastStep()); });
    controls->addWidget(m_timeline, 1);
    m_timeline->setObjectName("timeline");
    m_timeline->setAccessibleName(tr("Timeline"));
    m_progress = addLabel(controls, "progress", TextStyle::Caption);
    m_progress->setWordWrap(false);
    m_progress->setMuted();

    connect(m_timeline, &QSlider::valueChanged, &stepper, &Stepper::goTo);
    connect(&stepper, &Stepper::stepChanged, this, &StepBar::showStep);
    showStep();
}

void StepBar::showStep()
{
    const int step = m_stepper.step();
    m_sentence->setText(StepText::sentence(m_stepper.cursor()));
    if (isVisible() && isActiveWindow() && !m_timeline->isSliderDown())
        announce(this, m_sentence->text());
    m_progress->setText(tr("Step %L1 of %L2").arg(step + 1).arg(m_stepper.lastStep() + 1) + '\n' +
                        tr("Positions visited: %L1").arg(m_stepper.cursor().visitedCount()));
    m_nextCutOff->setEnabled(m_stepper.trace()->cutOffAfter(step).has_value());
    const QSignalBlocker blocker(m_timeline);
    m_timeline->setMaximum(m_stepper.lastStep());
    m_timeline->setValue(step);
}

} // namespace ttt::explorer
